import {
  hasTarget,
  instantsOf,
  trackers,
  type DateRange,
  type Instant,
  type Reading,
  type Tracker,
  type WeightOverview,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { healthSocketOf } from '../diary/health-socket.ts';
import { caffeineDrinks, metricDay, metricMonth, targetGet, weightOverview } from './contract.ts';
import { readingsInColumns, toReading, toWireSeconds } from './wire.ts';

const DAY_MS = 86_400_000;

/** One person's readings of one metric. */
export interface Series {
  personId: number;
  tracker: Tracker;
}

/** From `from` up to, but not including, `to`. */
export async function readingsBetween(
  client: Client,
  { personId, tracker }: Series,
  { from, to }: { from: Instant; to: Instant },
  timeZone?: string,
): Promise<Reading[]> {
  const days = await healthSocketOf(client).ask(metricMonth[tracker.id], {
    clientId: personId,
    startDate: toWireSeconds(from),
    endDate: toWireSeconds(to - 1),
    ...(timeZone && (await client.supports('diary-sync')) && { timeZone, inColumns: true }),
  });
  const parts = days.map(({ list, columns }) =>
    columns ? readingsInColumns(tracker, columns) : list.map((wire) => toReading(tracker, wire)),
  );
  // `flatMap` copies one by one, and is many times slower.
  return ([] as Reading[]).concat(...parts);
}

async function readingsOfDay(client: Client, { personId, tracker }: Series, midnight: Instant): Promise<Reading[]> {
  const socket = healthSocketOf(client);
  const day = { clientId: personId, date: toWireSeconds(midnight) };
  const rows =
    tracker.id === 'caffeine'
      ? (await socket.ask(caffeineDrinks, day)).map((drink) => ({ ...drink, datetime: drink.timestamp }))
      : await socket.ask(metricDay[tracker.id], day);
  return rows.map((wire) => toReading(tracker, wire));
}

/** The readings of these days as the patient's own clock counts them, oldest first. */
export async function loadReadings(
  client: Client,
  series: Series,
  dates: DateRange,
  timeZone: string,
): Promise<Reading[]> {
  const { from, to } = instantsOf(dates, timeZone);
  // The event for a day knows only days of 24 hours.
  const readings = await (to - from === DAY_MS
    ? readingsOfDay(client, series, from)
    : readingsBetween(client, series, { from, to }, timeZone));
  return readings
    .filter(({ at }) => at >= from && at < to)
    .sort((one, other) => one.at - other.at || one.id - other.id);
}

/** Null where the person has set none, or the tracker has no targets. */
export async function loadTarget(client: Client, { personId, tracker: { id } }: Series): Promise<number | null> {
  return hasTarget(id) ? (await healthSocketOf(client).ask(targetGet[id], { clientId: personId })).value : null;
}

export async function loadWeightOverview(client: Client, personId: number): Promise<WeightOverview> {
  const tracker = trackers.weight;
  const [{ current, initial, stature }, target] = await Promise.all([
    healthSocketOf(client).ask(weightOverview, { clientId: personId }),
    loadTarget(client, { personId, tracker }),
  ]);
  return {
    current: current && toReading(tracker, current),
    initial: initial && toReading(tracker, initial),
    height: stature,
    target: target ?? undefined,
  };
}
