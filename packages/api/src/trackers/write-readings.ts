import {
  createFailure,
  FailureError,
  failureOf,
  hasTarget,
  isSameReading,
  type NewReading,
  type Reading,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { healthSocketOf } from '../diary/health-socket.ts';
import { metricDelete, metricStore, targetStore } from './contract.ts';
import { loadTarget, readingsBetween, type Series } from './load-readings.ts';
import { toWireSeconds, toWireValues } from './wire.ts';

const BOTH_KEPT = 'Исправленная запись сохранена, но прежняя ещё не удалена. Попробуйте ещё раз.';

export function readingsAround(client: Client, series: Series, readings: readonly NewReading[]): Promise<Reading[]> {
  const times = readings.map(({ at }) => at);
  return readingsBetween(client, series, { from: Math.min(...times), to: Math.max(...times) + 1000 });
}

async function store(
  client: Client,
  series: Series,
  readings: readonly (NewReading & { replaces?: number })[],
  key: string,
  looksFirst?: boolean,
) {
  const { personId, tracker } = series;
  const isOurs = await client.supports('diary-sync');
  const data = readings.map(({ at, values, source, replaces }) => ({
    date: toWireSeconds(at),
    ...toWireValues(tracker, values),
    ...(isOurs && { id: replaces, source }),
  }));
  async function isDone() {
    const stored = await readingsAround(client, series, readings);
    return readings.every((reading) => stored.some((each) => isSameReading(series.tracker, each, reading)));
  }
  await healthSocketOf(client).write(
    metricStore[tracker.id],
    { clientId: personId, data },
    { key, isDone, looksFirst },
  );
}

/** Each write here resolves once it is known to be stored, and may be repeated under the same key. */
export function storeReadings(
  client: Client,
  series: Series,
  readings: readonly NewReading[],
  key: string,
  looksFirst?: boolean,
): Promise<void> {
  return store(client, series, readings, key, looksFirst);
}

export async function deleteReading(client: Client, series: Series, reading: Reading, key: string): Promise<void> {
  const isDone = async () => (await readingsAround(client, series, [reading])).every(({ id }) => id !== reading.id);
  const input = { clientId: series.personId, ids: [reading.id] };
  await healthSocketOf(client).write(metricDelete[series.tracker.id], input, { key, isDone });
}

/** The specification has no such event, so a plain back end deletes the old reading only once it holds the new one. */
export async function correctReading(
  client: Client,
  series: Series,
  original: Reading,
  corrected: NewReading,
  key: string,
): Promise<void> {
  if (isSameReading(series.tracker, original, corrected)) return;
  await store(client, series, [{ ...corrected, replaces: original.id }], key);
  if (await client.supports('diary-sync')) return;
  await deleteReading(client, series, original, `${key}-old`).catch((error: unknown) => {
    throw new FailureError(createFailure(failureOf(error).kind, { message: BOTH_KEPT }), { cause: error });
  });
}

/** Null takes the target away. */
export async function storeTarget(client: Client, series: Series, value: number | null, key: string): Promise<void> {
  const { id } = series.tracker;
  if (!hasTarget(id)) throw new Error(`${id} has no target`);
  const isDone = async () => (await loadTarget(client, series)) === value;
  await healthSocketOf(client).write(targetStore[id], { clientId: series.personId, value }, { key, isDone });
}
