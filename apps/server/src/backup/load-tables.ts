import { StartupError } from '../startup/startup-error.ts';
import type { Manifest } from './manifest.ts';
import { applyMigrations, splitMigrations } from './migrations.ts';
import { listTables, prepareSession, quoted, type Query, type Table } from './query.ts';

const ANY_TABLE = "select from pg_tables where schemaname not in ('pg_catalog', 'information_schema') limit 1";

const FOREIGN_KEYS = `select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
  from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`;

/** Types come from the tables that the migrations made, so nothing in an archive is ever run as SQL. */
function insertInto({ name, columns }: Table, given: string[]): string {
  const values = columns.map((column) => {
    if (!given.includes(column.name)) throw new StartupError(`It lacks the column ${name}.${column.name}.`);
    return `(value ->> ${given.indexOf(column.name)})::${column.type}`;
  });
  return `insert into ${quoted(name)} (${columns.map((column) => quoted(column.name)).join()}) overriding system value
    select ${values.join()} from jsonb_array_elements($1::text::jsonb)`;
}

/** Opens a transaction and makes the tables as the backup's release had them. Nothing lasts until the caller commits. */
export async function beginLoading(query: Query, manifest: Manifest) {
  const [before, since] = splitMigrations(manifest.migration);
  await prepareSession(query);
  await query('begin');
  // A server that starts meanwhile waits for this lock, and then finds the data in place.
  await query("select pg_advisory_xact_lock(hashtext('medcabinet migrations'))");
  if ((await query(ANY_TABLE)).length > 0) {
    throw new StartupError('The database already has tables. Restore into a new one, before any server starts on it.');
  }
  await applyMigrations(query, before);
  const tables = await listTables(query);
  const unknown = Object.keys(manifest.tables).find((name) => !tables.some((table) => table.name === name));
  if (unknown) throw new StartupError(`It has the table ${unknown}, which no migration makes.`);
  const inserts = new Map(tables.map((table) => [table.name, insertInto(table, manifest.tables[table.name] ?? [])]));

  // Tables refer to each other in circles, and only a superuser may turn the checks off.
  const keys = await query<{ owner: string; name: string; definition: string }>(FOREIGN_KEYS);
  for (const { owner, name } of keys) await query(`alter table ${owner} drop constraint ${quoted(name)}`);
  // Rows that a migration adds are in the backup too.
  for (const { name } of tables) await query(`delete from ${quoted(name)}`);

  return {
    async addRows(table: string, rows: string) {
      const insert = inserts.get(table);
      if (!insert) throw new StartupError(`It has rows of ${table}, which its manifest does not list.`);
      await query(insert, [rows]);
    },
    /** Checks every reference, and brings the tables up to this release. */
    async finish() {
      for (const { name, value, isUsed } of manifest.sequences) {
        await query('select setval($1::text::regclass, $2::text::bigint, $3)', [quoted(name), value, isUsed]);
      }
      for (const { owner, name, definition } of keys) {
        await query(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
      }
      await applyMigrations(query, since);
      await query(`analyze ${(await listTables(query)).map(({ name }) => quoted(name)).join()}`);
    },
  };
}
