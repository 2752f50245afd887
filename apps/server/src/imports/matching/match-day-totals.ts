import { dateInZone, instantsOf, type PlainDate, type ReadingValues, type Tracker } from '@medcabinet/domain';
import type { Database } from '../../database/database.ts';
import type { Measurement } from '../measurements.ts';
import { rowsInSpans, type DiaryRow } from './diary-rows.ts';
import type { Match } from './match.ts';

/** What a file has given so far for each metric and day. */
export type DayTotals = Map<string, ReadingValues>;

/** A corrected reading counts as the larger of what it is and what it was, so that the correction is not undone. */
function totalOf(rows: DiaryRow[], name: keyof ReadingValues): number {
  const byId = new Map<number, number>();
  for (const { id, fields } of rows) byId.set(id, Math.max(byId.get(id) ?? 0, fields[name] ?? 0));
  return [...byId.values()].reduce((total, value) => total + value, 0);
}

/**
 * Steps and sleep are counted by a phone all day long, so a later file tells of the same day with a larger number.
 * Only what takes the diary's day up to the file's is missing.
 */
export async function matchDayTotals(
  db: Database,
  { personId, timeZone }: { personId: number; timeZone: string },
  tracker: Tracker,
  measurements: Measurement[],
  inFile: DayTotals,
): Promise<Match> {
  const byDate = new Map<PlainDate, Measurement[]>();
  for (const measurement of measurements) {
    const date = dateInZone(measurement.at, timeZone);
    const ofDate = byDate.get(date);
    if (ofDate) ofDate.push(measurement);
    else byDate.set(date, [measurement]);
  }
  const days = [...byDate].map(([date, ofDate]) => ({ ofDate, ...instantsOf({ start: date, end: date }, timeZone) }));
  const spans = days.map(({ from, to }) => [from, to] as const);
  const inDiary = await rowsInSpans(db, personId, tracker, spans);

  const match: Match = { missing: [], present: [] };
  for (const { from, ofDate } of days) {
    const rows = inDiary.get(from) ?? [];
    const diaryTotals = tracker.fields.map(({ name }) => [name, totalOf(rows, name)] as const);
    const fileTotals = inFile.get(`${tracker.id} ${from}`) ?? {};
    inFile.set(`${tracker.id} ${from}`, fileTotals);
    for (const measurement of ofDate) {
      const fields: ReadingValues = {};
      for (const [name, diaryTotal] of diaryTotals) {
        const value = measurement.fields[name] ?? 0;
        const fileTotal = (fileTotals[name] ?? 0) + value;
        fileTotals[name] = fileTotal;
        const lacking = Math.min(value, fileTotal - diaryTotal);
        if (lacking > 0) fields[name] = lacking;
      }
      if (Object.keys(fields).length > 0) match.missing.push({ ...measurement, fields });
    }
    match.present.push(...rows);
  }
  return match;
}
