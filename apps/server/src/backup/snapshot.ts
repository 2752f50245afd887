import type { FileStore } from '../files/file-store.ts';
import { pendingJobs } from '../jobs/queue.ts';
import { textEntry, type Entry } from './archive.ts';
import { TAKE_BACKUP_LOCK } from './backup-lock.ts';
import { FORMAT, MANIFEST, type Manifest } from './manifest.ts';
import { lastMigrationOf } from './migrations.ts';
import { hasTable, inBatches, listTables, prepareSession, quoted, type Query, type Table } from './query.ts';

const ROWS_AT_ONCE = 2000;
/** An ECG's samples run to megabytes. */
const BINARY_ROWS_AT_ONCE = 10;

export interface Tally {
  rows: number;
  files: number;
  /** Keys that a row names, and whose content is gone or of another size. */
  damaged: string[];
}

async function readSequences(query: Query): Promise<Manifest['sequences']> {
  const sequences: Manifest['sequences'] = [];
  const names = "select sequencename as name from pg_sequences where schemaname = 'public' order by 1";
  for (const { name } of await query<{ name: string }>(names)) {
    const select = `select $1::text as name, last_value::text as value, is_called as "isUsed" from ${quoted(name)}`;
    sequences.push(...(await query<(typeof sequences)[number]>(select, [name])));
  }
  return sequences;
}

/** A row is a JSON array of its values as text, which keeps every type exactly, and tells NULL from JSON's null. */
async function* tableEntries(query: Query, { name, columns }: Table, tally: Tally): AsyncIterable<Entry> {
  const values = columns.map((column) => `${quoted(column.name)}::text`).join();
  // The queue's own tables belong to its library's version. The next start moves `jobs` into a new queue.
  const source = name === 'jobs' && (await hasTable(query, 'pgboss.job')) ? pendingJobs : quoted(name);
  const select = `select array_to_json(array[${values}])::text as line from ${source} as source`;
  const size = columns.some(({ type }) => type === 'bytea') ? BINARY_ROWS_AT_ONCE : ROWS_AT_ONCE;
  let part = 0;
  for await (const rows of inBatches<{ line: string }>(query, select, size)) {
    tally.rows += rows.length;
    yield textEntry(`tables/${name}/${++part}.json`, `[${rows.map(({ line }) => line).join(',\n')}]\n`);
  }
}

async function* fileEntries(query: Query, store: FileStore, tally: Tally): AsyncIterable<Entry> {
  if (!(await hasTable(query, 'files'))) return;
  const select = 'select key, size from files order by id';
  for await (const rows of inBatches<{ key: string; size: number }>(query, select, ROWS_AT_ONCE)) {
    for (const { key, size: recorded } of rows) {
      const size = await store.sizeOf(key);
      if (size !== recorded) tally.damaged.push(key);
      if (size === undefined) continue;
      tally.files += 1;
      yield { name: `files/${key}`, size, content: await store.read(key) };
    }
  }
}

/** The database at one moment, and the files that it then named. Lasts until the connection is closed. */
export async function* snapshotEntries(query: Query, store: FileStore, tally: Tally): AsyncIterable<Entry> {
  await prepareSession(query);
  await query(TAKE_BACKUP_LOCK);
  await query('begin isolation level repeatable read read only');
  const migration = await lastMigrationOf(query);
  const tables = await listTables(query);
  // Holds off a migration, but no reading or writing.
  await query(`lock table ${tables.map(({ name }) => quoted(name)).join()} in access share mode`);
  const manifest: Manifest = {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    migration,
    tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)])),
    sequences: await readSequences(query),
  };
  yield textEntry(MANIFEST, JSON.stringify(manifest));
  for (const table of tables) yield* tableEntries(query, table, tally);
  yield* fileEntries(query, store, tally);
}
