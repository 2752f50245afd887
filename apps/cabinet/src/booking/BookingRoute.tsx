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
  const [{ machine, key }] = useState(() => ({
    machine: createBookingMachine(bookingServices(client, queries, Number(params.get('cardClientId')))),
    key: uniqueKey(),
  }));
  const [snapshot, send] = useMachine(machine, { input: { key } });
  return <BookingScreen snapshot={snapshot} send={send} />;
}
