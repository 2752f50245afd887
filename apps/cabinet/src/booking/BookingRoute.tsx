import { uniqueKey } from '@medcabinet/api';
import { createBookingMachine } from '@medcabinet/flows';
import { useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { bookingServices } from './booking-services.ts';
import { BookingScreen } from './BookingScreen.tsx';

export function BookingRoute() {
  const client = useClient();
  const queries = useQueryClient();
  const [params] = useSearchParams();
  const [{ machine, input }] = useState(() => ({
    machine: createBookingMachine(bookingServices(client, queries)),
    input: { key: uniqueKey(), link: { cardId: Number(params.get('cardClientId')) || undefined } },
  }));
  const [snapshot, send] = useMachine(machine, { input });
  return <BookingScreen snapshot={snapshot} send={send} />;
}
