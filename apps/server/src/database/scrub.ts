import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';

/** Ids that were given out and have no account. It grows with each deletion, and outlives a crash. */
const GONE_ACCOUNTS = `select coalesce(pg_sequence_last_value(pg_get_serial_sequence('accounts', 'id')), 0) - count(*)
  as gone from accounts`;

/** The tables are written anew. Then the log's old segments are removed, where they would be kept for reuse. */
const STEPS = ['vacuum full', 'set wal_recycle = off', 'checkpoint', 'select pg_switch_wal()', 'checkpoint'];

/**
 * PGlite runs no autovacuum, so a deleted account would stay readable in its files for good. Rewriting them blocks the
 * process, which is why it is left until the database is closed.
 */
export async function scrubDeletedAccounts(client: PGlite, dataDir: string): Promise<void> {
  const record = join(dataDir, 'scrubbed-accounts');
  const gone = String((await client.query<{ gone: number }>(GONE_ACCOUNTS)).rows[0]?.gone);
  if (gone === (await readFile(record, 'utf8').catch(() => '0'))) return;
  for (const step of STEPS) await client.query(step);
  await writeFile(record, gone);
}
