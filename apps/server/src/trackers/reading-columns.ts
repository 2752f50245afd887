import type { WireColumns } from '@medcabinet/api/contract';
import { READING_SOURCES, type Instant, type Tracker } from '@medcabinet/domain';
import { sql, type SQL } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { takenBetween } from './stored-readings.ts';
import { readings } from './tables.ts';

/** As JSON text, which the database builds faster than an array. All aggregates take the rows in one order. */
const columnOf = (cell: SQL) =>
  sql<string>`'[' || coalesce(string_agg(coalesce((${cell})::text, 'null'), ','), '') || ']'`;

const numbersIn = (column: string) => JSON.parse(column) as number[];

const differences = (numbers: number[]) => numbers.map((number, index) => number - (numbers[index - 1] ?? 0));

/** The database folds the period into one row, which spares the driver and the wire an object for each reading. */
export async function columnsBetween(
  { db }: Pick<Call, 'db'>,
  personId: number,
  tracker: Tracker,
  from: Instant,
  to: Instant,
): Promise<WireColumns> {
  const places = READING_SOURCES.map((name, place) => sql`when ${name} then ${String(place)}`);
  const cells = [
    sql`${readings.id}`,
    sql`floor(date_part('epoch', ${readings.takenAt}))::bigint`,
    sql`case ${readings.source} ${sql.join(places, sql` `)} end`,
    ...tracker.fields.map(({ name }) => sql`${readings.fields} ->> ${name}::text`),
  ];
  const [row = {}] = await db
    .select(Object.fromEntries(cells.map((cell, index) => [index, columnOf(cell)])))
    .from(readings)
    .where(takenBetween(personId, tracker, from, to));
  const [ids = [], datetimes = [], sources = [], ...values] = Object.values(row).map(numbersIn);
  return { ids: differences(ids), datetimes: differences(datetimes), sources, values };
}
