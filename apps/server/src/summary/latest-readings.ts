import {
  addDays,
  TRACKERS,
  trackers,
  type LatestByModule,
  type PlainDate,
  type ReadingValues,
  type Tracker,
  type TrackerId,
} from '@medcabinet/domain';
import { and, eq, gte, lt, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { rowsAsJson, type ValueOf } from '../database/as-json.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { readings, trackerTargets } from '../trackers/tables.ts';
import type { PatientDays } from './patient-days.ts';

const TREND_LENGTH = 7;

export type Scope = { personId: number; metrics: TrackerId[]; end: string };

const isSummed = ({ day }: Tracker) => day !== 'readings';

/** Written into the text, so that the one plan can use an index whose condition names a field. */
const literal = (name: string) => sql.raw(`'${name}'`);

const metric = sql<TrackerId>`wanted.metric`;

const ofSeries = (personId: Placeholder, end: Placeholder) =>
  and(eq(readings.personId, personId), eq(readings.metric, metric), lt(readings.takenAt, end));

/** The count is hidden from the planner. It expects a short series, and would as soon fetch and sort all of it. */
const newest = (condition: SQL | undefined, count: number) =>
  sql`from ${readings} where ${condition}
    order by ${readings.takenAt} desc, ${readings.id} desc limit (select ${sql.raw(String(count))})`;

/** The last known value of each field, such as height, that a reading may leave out. */
function lastDetails(series: SQL | undefined) {
  const pairs = TRACKERS.flatMap(({ id, fields }) =>
    fields
      .filter(({ isDetail }) => isDetail)
      .map(({ name }) => {
        const withValue = and(series, sql`${readings.fields} ->> ${literal(name)} is not null`);
        const last = sql`select ${readings.fields} -> ${literal(name)} ${newest(withValue, 1)}`;
        return sql`${literal(name)}, case ${metric} when ${literal(id)} then (${last}) end`;
      }),
  );
  return sql<ReadingValues>`json_strip_nulls(json_build_object(${sql.join(pairs, sql`, `)}))`;
}

/** For each metric, the newest readings and the target. It walks the index back, so a longer diary takes no longer. */
export const recentReadings = ({ personId, metrics, end }: Slots<Scope>) =>
  rowsAsJson(
    {
      metric,
      recent: rowsAsJson(
        { at: readings.takenAt, values: readings.fields },
        newest(ofSeries(personId, end), TREND_LENGTH),
      ),
      details: lastDetails(ofSeries(personId, end)),
      target: sql<number | null>`(select ${trackerTargets.value} from ${trackerTargets}
        where ${and(eq(trackerTargets.personId, personId), eq(trackerTargets.metric, metric))})`,
    },
    sql`from unnest(${metrics}::text[]) as wanted (metric)`,
  );

const SUMMED_FIELDS = new Set(TRACKERS.filter(isSummed).flatMap(({ fields }) => fields.map(({ name }) => name)));

/** `weeks` holds, for each metric, the starts of its days as the text of an array. */
const selectTotals = prepared((db, { personId, metrics, end, weeks }: Slots<Scope & { weeks: string[] }>) => {
  const sums = [...SUMMED_FIELDS].map(
    (name) => sql`${literal(name)}, sum((${readings.fields} ->> ${literal(name)})::float8)`,
  );
  const totals = rowsAsJson(
    {
      place: sql<number>`day.place`,
      values: sql<ReadingValues>`json_strip_nulls(json_build_object(${sql.join(sums, sql`, `)}))`,
    },
    sql`from ${readings}, lateral (select width_bucket(${readings.takenAt}, wanted.starts) as place) as day
      where ${and(ofSeries(personId, end), gte(readings.takenAt, sql`wanted.starts[1]`))} group by day.place`,
  );
  // The offset keeps the cast here. Merged into the subquery, it would be made again for each reading.
  return db.select({ metric, totals }).from(
    sql`(select metric, week::timestamptz[] as starts
      from unnest(${metrics}::text[], ${weeks}::text[]) as given (metric, week) offset 0) as wanted`,
  );
});

/** The starts of the week's days, oldest first. */
function weekUpTo(lastDay: PlainDate, days: PatientDays) {
  const dates = Array.from({ length: TREND_LENGTH }, (_, index) => addDays(lastDay, index + 1 - TREND_LENGTH));
  return `{${dates.map((date) => new Date(days.startOf(date)).toISOString()).join()}}`;
}

/** Adds, in one query, the day totals of the trackers that are summed. */
export async function toLatest(
  db: Database,
  scope: Scope,
  rows: ValueOf<typeof recentReadings>,
  days: PatientDays,
): Promise<LatestByModule> {
  const kept = rows.flatMap((row) =>
    row.recent[0] ? { row, tracker: trackers[row.metric], at: row.recent[0].at } : [],
  );

  const summed = kept.filter(({ tracker }) => isSummed(tracker));
  const metrics = summed.map(({ tracker }) => tracker.id);
  const lastDays = summed.map(({ at }) => days.dateOf(at));
  // Most end on the same day, and a zone's rules are slow to apply.
  const weekOf = new Map([...new Set(lastDays)].map((day) => [day, weekUpTo(day, days)]));
  const weeks = lastDays.flatMap((day) => weekOf.get(day) ?? []);
  const sums = summed.length > 0 ? await selectTotals(db, { ...scope, metrics, weeks }) : [];

  const latest: LatestByModule = {};
  for (const { tracker, at, row } of kept) {
    const { recent, details, target } = row;
    const totals = sums.find((each) => each.metric === tracker.id)?.totals;
    const series = totals
      ? Array.from(
          { length: TREND_LENGTH },
          (_, index) => totals.find(({ place }) => place === index + 1)?.values ?? {},
        )
      : recent.map(({ values }) => values).reverse();
    const trend = series.map((each) => each[tracker.fields[0].name] ?? null);
    latest[tracker.module] = { at, values: { ...details, ...series.at(-1) }, trend, target: target ?? undefined };
  }
  return latest;
}
