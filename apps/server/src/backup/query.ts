/** One connection of either driver. A backup goes past Drizzle, whose tables may be newer than the database's. */
export type Query = <Row = never>(text: string, values?: unknown[]) => Promise<Row[]>;

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Values travel as text, which must mean the same on every server. And a large clinic takes its time. */
const SETTINGS = {
  search_path: 'public',
  timezone: 'UTC',
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  extra_float_digits: '3',
  bytea_output: 'hex',
  statement_timeout: '0',
  idle_in_transaction_session_timeout: '0',
};

export async function prepareSession(query: Query): Promise<void> {
  await query('select set_config(key, value, false) from json_each_text($1::text::json)', [JSON.stringify(SETTINGS)]);
}

/** Needs a transaction, and to be read to its end before the next. */
export async function* inBatches<Row>(query: Query, select: string, size: number): AsyncIterable<Row[]> {
  await query(`declare batches no scroll cursor for ${select}`);
  for (let rows; (rows = await query<Row>(`fetch ${size} from batches`)).length > 0;) yield rows;
  await query('close batches');
}

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** From the catalogue, so that a new table is backed up without being listed anywhere. */
export const listTables = (query: Query) =>
  query<Table>(`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);

export async function hasTable(query: Query, name: string): Promise<boolean> {
  return (await query('select where to_regclass($1) is not null', [name])).length > 0;
}
