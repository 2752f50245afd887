import type { ReadingValues, Tracker } from '@medcabinet/domain';
import type { Database } from '../../database/database.ts';
import type { Measurement } from '../measurements.ts';
import { MOST_IN_SPAN, rowsInSpans, type DiaryRow } from './diary-rows.ts';
import type { IdSet } from './id-set.ts';
import type { Match } from './match.ts';

const secondOf = ({ at }: Measurement) => Math.floor(at / 1000) * 1000;

const keyOf = ({ fields }: Tracker, second: number, values: ReadingValues) =>
  [second, ...fields.map(({ name, isDetail }) => (isDetail ? '' : values[name]))].join();

/**
 * A reading is known by its second and its numbers. Each of the diary's stands for one of the file's, and is then
 * `taken`, so two equal rows of a file make two readings, once.
 */
export async function matchReadings(
  db: Database,
  personId: number,
  tracker: Tracker,
  measurements: Measurement[],
  taken: IdSet,
): Promise<Match> {
  const spans = [...new Set(measurements.map(secondOf))].map((second) => [second, second + 1000] as const);
  const bySecond = await rowsInSpans(db, personId, tracker, spans);
  const candidates = new Map<string, DiaryRow[]>();
  for (const row of [...bySecond.values()].flat()) {
    const key = keyOf(tracker, row.from, row.fields);
    const equal = candidates.get(key);
    if (equal) equal.push(row);
    else candidates.set(key, [row]);
  }

  const match: Match = { missing: [], present: [] };
  for (const measurement of measurements) {
    const second = secondOf(measurement);
    const equal = candidates.get(keyOf(tracker, second, measurement.fields));
    let row = equal?.pop();
    while (row && !taken.add(row.id)) row = equal?.pop();
    if (row) match.present.push(row);
    else if ((bySecond.get(second)?.length ?? 0) < MOST_IN_SPAN) match.missing.push(measurement);
  }
  return match;
}
