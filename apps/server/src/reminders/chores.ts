import { lte } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { repeatChore } from '../startup/repeat-chore.ts';
import { queueAppointments } from './appointments.ts';
import { queueDoses } from './doses.ts';
import { sendDue } from './send-due.ts';
import { notices } from './tables.ts';
import { DAY_MS } from './timing.ts';

const SCAN_MS = 30_000;
const SEND_MS = 5000;

export async function scan(services: Services, signal?: AbortSignal): Promise<void> {
  // Kept for a day more, to be counted against the cap.
  await services.db.delete(notices).where(lte(notices.expiresAt, services.now() - DAY_MS));
  // Without extensions there is no page on which to turn them off.
  if (!services.settings.hasExtensions) return;
  await queueAppointments(services);
  await queueDoses(services, signal);
}

/** The function returned stops the work, and awaits the messages that are on their way. */
export function startReminders(services: Services): () => Promise<void> {
  const shutdown = new AbortController();
  const stops = [repeatChore('reminder scan', SCAN_MS, () => scan(services, shutdown.signal))];
  if (services.settings.hasExtensions) {
    stops.push(repeatChore('reminders', SEND_MS, () => sendDue(services, shutdown.signal)));
  }
  return async () => {
    shutdown.abort();
    await Promise.all(stops.map((stop) => stop()));
  };
}
