import { utcDateOf, utcMidnightOf, type PlainDate } from './plain-date.ts';

/** Milliseconds since the Unix epoch. */
export type Instant = number;

export const MOSCOW_ZONE = 'Europe/Moscow';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

// Creating a formatter costs far more than using one, and charts convert thousands of instants.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  let formatter = formatters.get(timeZone);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    formatters.set(timeZone, formatter);
  }
  return formatter;
}

function askOffset(instant: Instant, timeZone: string): number {
  const parts = formatterFor(timeZone).formatToParts(instant);
  const part = (type: Intl.DateTimeFormatPartTypes) => Number(parts.find((each) => each.type === type)?.value);
  const wallClock = Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'));
  return wallClock / MINUTE_MS - Math.floor(instant / MINUTE_MS);
}

/** Readings and messages come in order, so most fall on the UTC day that was asked about last. */
let lastDay: { day: number; timeZone: string; offset?: number; isSteady?: boolean } | undefined;

export function offsetMinutesAt(instant: Instant, timeZone: string): number {
  const day = Math.floor(instant / DAY_MS);
  if (lastDay?.day !== day || lastDay.timeZone !== timeZone) {
    lastDay = { day, timeZone };
    return askOffset(instant, timeZone);
  }
  lastDay.offset ??= askOffset(day * DAY_MS, timeZone);
  lastDay.isSteady ??= lastDay.offset === askOffset((day + 1) * DAY_MS, timeZone);
  return lastDay.isSteady ? lastDay.offset : askOffset(instant, timeZone);
}

/** What a clock in the zone shows, to the minute, written as if it were UTC. */
function wallClockOf(instant: Instant, timeZone: string): number {
  return (Math.floor(instant / MINUTE_MS) + offsetMinutesAt(instant, timeZone)) * MINUTE_MS;
}

export function dateInZone(instant: Instant, timeZone: string): PlainDate {
  return utcDateOf(wallClockOf(instant, timeZone));
}

/** `HH:mm` */
export function timeInZone(instant: Instant, timeZone: string): string {
  return new Date(wallClockOf(instant, timeZone)).toISOString().slice(11, 16);
}

/** When a clock in the zone shows this day and minute. A repeated time is its first; a skipped one moves forward. */
export function instantInZone(date: PlainDate, minuteOfDay: number, timeZone: string): Instant {
  const wallClock = utcMidnightOf(date) + minuteOfDay * MINUTE_MS;
  const byEarlierOffset = wallClock - offsetMinutesAt(wallClock - DAY_MS, timeZone) * MINUTE_MS;
  if (wallClockOf(byEarlierOffset, timeZone) === wallClock) return byEarlierOffset;
  const byLaterOffset = wallClock - offsetMinutesAt(wallClock + DAY_MS, timeZone) * MINUTE_MS;
  return wallClockOf(byLaterOffset, timeZone) === wallClock ? byLaterOffset : byEarlierOffset;
}
