import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { folders } from '../folders.ts';
import { StartupError } from '../startup/startup-error.ts';
import { hasTable, type Query } from './query.ts';

/** Drizzle's own record. Its migrator commits by itself, so a restore, which is one transaction, cannot call it. */
const JOURNAL = 'drizzle.__drizzle_migrations';

/** A migration is known by its `when` in the journal. */
export async function lastMigrationOf(query: Query): Promise<number> {
  const select = `select created_at::text as stamp from ${JOURNAL} order by created_at desc limit 1`;
  const [last] = (await hasTable(query, JOURNAL)) ? await query<{ stamp: string }>(select) : [];
  if (!last) throw new StartupError('The database holds no data of medcabinet. Check DATABASE_URL.');
  return Number(last.stamp);
}

/** Those that make the tables as a backup knew them, and those that came since. */
export function splitMigrations(last: number): [before: MigrationMeta[], since: MigrationMeta[]] {
  const all = readMigrationFiles({ migrationsFolder: folders.migrations });
  const count = all.findIndex(({ folderMillis }) => folderMillis === last) + 1;
  if (count === 0) throw new StartupError('Its tables are those of a newer release. Upgrade medcabinet first.');
  return [all.slice(0, count), all.slice(count)];
}

export async function applyMigrations(query: Query, migrations: MigrationMeta[]): Promise<void> {
  await query('create schema if not exists drizzle');
  await query(`create table if not exists ${JOURNAL} (id serial primary key, hash text not null, created_at bigint)`);
  for (const { sql, hash, folderMillis } of migrations) {
    for (const statement of sql) await query(statement);
    await query(`insert into ${JOURNAL} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
}
