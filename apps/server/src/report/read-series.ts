import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  addDays,
  dayCountOf,
  instantInZone,
  instantsOf,
  type DateRange,
  type PlainDate,
  type ReadingField,
  type Tracker,
} from '@medcabinet/domain';
import { and, count, gte, lt, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { ofSeries } from '../trackers/stored-readings.ts';
import { readings } from '../trackers/tables.ts';
import { PRESSURE_EDGES } from './pressure-edges.ts';
import { DAY_PARTS, type DayPart, type Slice, type Spread } from './report-data.ts';

/** The embedded database holds the process while it queries, so a long period is read piece by piece. */
const DAYS_AT_ONCE = 14;

interface Piece {
  from: number;
  to: number;
  starts: { date: PlainDate; part: DayPart; at: number }[];
}

/** The zone's rules are applied here and not in SQL, so that a day is the same one as on the cabinet's charts. */
export function piecesOf(period: DateRange, timeZone: string): Piece[] {
  const dayCount = dayCountOf(period);
  return Array.from({ length: Math.ceil(dayCount / DAYS_AT_ONCE) }, (_, index) => {
    const start = addDays(period.start, index * DAYS_AT_ONCE);
    const length = Math.min(DAYS_AT_ONCE, dayCount - index * DAYS_AT_ONCE);
    const starts = Array.from({ length }, (_, day) => addDays(start, day)).flatMap((date) =>
      DAY_PARTS.map(({ part, hour }) => ({ date, part, at: instantInZone(date, hour * 60, timeZone) })),
    );
    return { ...instantsOf({ start, end: addDays(start, length - 1) }, timeZone), starts };
  });
}

export const isTakenIn = ({ from, to }: { from: number; to: number }) =>
  and(gte(readings.takenAt, from), lt(readings.takenAt, to));

const valueOf = (field: ReadingField | undefined) =>
  field ? sql`(${readings.fields} ->> ${field.name}::text)::float8` : sql`null::float8`;

function spreadOf(field: ReadingField | undefined) {
  const value = valueOf(field);
  return sql<Spread | null>`case when count(${value}) > 0 then
    json_build_object('count', count(${value}), 'sum', sum(${value}), 'min', min(${value}), 'max', max(${value})) end`;
}

function pressureCounts({ chart, fields }: Tracker) {
  const { raised, lowered } = PRESSURE_EDGES;
  const [high, low] = [valueOf(fields[0]), valueOf(fields[1])];
  const isRaised = sql`(${high} >= ${raised.high} or ${low} >= ${raised.low})`;
  const isLowered = sql`not ${isRaised} and (${high} < ${lowered.high} or ${low} < ${lowered.low})`;
  const where = (condition: typeof isRaised) =>
    (chart.kind === 'stitch' ? sql`count(*) filter (where ${condition})` : sql`0`).mapWith(Number);
  return { raised: where(isRaised), lowered: where(isLowered) };
}

/** At most four rows a day leave the database, however many readings it has. */
export async function readSlices(db: Database, personId: number, tracker: Tracker, pieces: Piece[]): Promise<Slice[]> {
  const [first, second] = tracker.fields;
  const slices: Slice[] = [];
  for (const piece of pieces) {
    const edges = `{${piece.starts.map(({ at }) => new Date(at).toISOString()).join()}}`;
    const rows = await db
      .select({
        place: sql<number>`width_bucket(${readings.takenAt}, (select ${edges}::text::timestamptz[]))`,
        count: count(),
        first: spreadOf(first),
        second: spreadOf(second?.isDetail ? undefined : second),
        ...pressureCounts(tracker),
      })
      .from(readings)
      .where(and(ofSeries(personId, tracker), isTakenIn(piece)))
      .groupBy(sql`1`)
      .orderBy(sql`1`);
    for (const { place, ...row } of rows) {
      const start = piece.starts[place - 1];
      if (!start) continue;
      const { date, part } = start;
      slices.push({ ...row, date, part, first: row.first ?? undefined, second: row.second ?? undefined });
    }
    await nextTurn();
  }
  return slices;
}
