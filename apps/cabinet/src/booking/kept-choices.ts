import type { Client } from '@medcabinet/api';
import { keptBooking, type BookingContext, type BookingSnapshot, type KeptBooking } from '@medcabinet/flows';
import { useEffect } from 'react';
import { useClient } from '../app/client-context.ts';

const PROGRESS = 'booking';

/** After that the cards, the prices and the form are loaded afresh. What was typed stays in its own draft. */
const KEPT_MS = 2 * 3_600_000;

/** What this tab had chosen before it was reloaded, if that booking began at the same link. */
export function readKeptChoices({ session }: Client, link: BookingContext['link']): KeptBooking | undefined {
  const kept = session.readProgress(PROGRESS) as { until?: number; booking?: KeptBooking } | null | undefined;
  const isFresh = Date.now() < (kept?.until ?? 0);
  return isFresh && JSON.stringify(kept?.booking?.context.link) === JSON.stringify(link) ? kept?.booking : undefined;
}

export function useKeptChoices(snapshot: BookingSnapshot): void {
  const { session } = useClient();
  useEffect(() => {
    const booking = keptBooking(snapshot);
    session.writeProgress(PROGRESS, booking && { until: Date.now() + KEPT_MS, booking });
  }, [session, snapshot]);
}
