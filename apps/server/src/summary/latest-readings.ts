import {
  addDays,
  TRACKERS,
  type Instant,
  type LatestByModule,
  type ReadingValues,
  type Tracker,
  type TrackerId,
} from '@medcabinet/domain';
import { and, eq, gte, lt, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { rowsAsJson } from '../database/as-json.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { readings, trackerTargets } from '../trackers/tables.ts';
import { endOfToday, type PatientDays } from './patient-days.ts';

const TREND_LENGTH = 7;

type Scope = { personId: number; metrics: TrackerId[]; end: string };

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

const selectRecent = prepared((db, { personId, metrics, end }: Slots<Scope>) =>
  db
    .select({
      metric,
      recent: rowsAsJson(
        { at: readings.takenAt, values: readings.fields },
        newest(ofSeries(personId, end), TREND_LENGTH),
      ),
      details: lastDetails(ofSeries(personId, end)),
      target: sql<number | null>`${db
        .select({ value: trackerTargets.value })
        .from(trackerTargets)
        .where(and(eq(trackerTargets.personId, personId), eq(trackerTargets.metric, metric)))}`,
    })
    .from(sql`unnest(${metrics}::text[]) as wanted (metric)`),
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

const isoOf = (instant: Instant) => new Date(instant).toISOString();

/** The week that ends on the day of `last`, oldest first. */
function weekUpTo(last: Instant, days: PatientDays) {
  const lastDay = days.dateOf(last);
  const dates = Array.from({ length: TREND_LENGTH }, (_, index) => addDays(lastDay, index + 1 - TREND_LENGTH));
  return `{${dates.map((date) => isoOf(days.startOf(date))).join()}}`;
}

/** Two queries for all the trackers. Both walk the index back from the end of the day, so a longer diary takes no longer. */
export async function latestReadings(
  db: Database,
  personId: number,
  trackers: readonly Tracker[],
  days: PatientDays,
): Promise<LatestByModule> {
  const scope = { personId, end: isoOf(endOfToday(days)) };
  const rows = await selectRecent(db, { ...scope, metrics: trackers.map(({ id }) => id) });
  const kept = trackers.flatMap((tracker) => {
    const row = rows.find((each) => each.metric === tracker.id);
    return row?.recent[0] ? { ...row, tracker, at: row.recent[0].at } : [];
  });

  const summed = kept.filter(({ tracker }) => isSummed(tracker));
  const [metrics, weeks] = [summed.map((row) => row.metric), summed.map(({ at }) => weekUpTo(at, days))];
  const sums = summed.length > 0 ? await selectTotals(db, { ...scope, metrics, weeks }) : [];

  const latest: LatestByModule = {};
  for (const { tracker, at, recent, details, target } of kept) {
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
