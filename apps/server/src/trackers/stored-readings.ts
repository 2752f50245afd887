import { toWireReading, type WireReading } from '@medcabinet/api/contract';
import type { Instant, Tracker } from '@medcabinet/domain';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { readings } from './tables.ts';

type Reader = Pick<Call, 'db' | 'settings'>;

export const ofSeries = (personId: number, tracker: Tracker) =>
  and(eq(readings.personId, personId), eq(readings.metric, tracker.id));

export function asWire({ settings }: Reader, tracker: Tracker, row: typeof readings.$inferSelect): WireReading {
  const source = settings.hasExtensions ? row.source : undefined;
  return toWireReading(tracker, { id: row.id, at: row.takenAt, values: row.fields, source });
}

/** The wire allows instants past the year 9999, which a date's text cannot name. */
const timestamp = (at: Instant) => sql`to_timestamp(${at / 1000})`;

/** From `from` up to, but not including, `to`. */
export const takenBetween = (personId: number, tracker: Tracker, from: Instant, to: Instant) =>
  and(ofSeries(personId, tracker), gte(readings.takenAt, timestamp(from)), lt(readings.takenAt, timestamp(to)));

/** Oldest first. */
export function readingsBetween({ db }: Reader, personId: number, tracker: Tracker, from: Instant, to: Instant) {
  return db
    .select()
    .from(readings)
    .where(takenBetween(personId, tracker, from, to))
    .orderBy(readings.takenAt, readings.id);
}
