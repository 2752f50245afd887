import type { PGlite } from '@electric-sql/pglite';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Database } from '../database/database.ts';

type Rows = { rows: unknown[] };

/** A script has several statements and a transaction of its own, which only the driver can run. */
async function runScript(db: Database, script: string): Promise<Rows> {
  const driver = (db as Database & { $client: PGlite | pg.Pool | pg.PoolClient }).$client;
  if (!('exec' in driver)) return driver.query(script);
  try {
    return (await driver.exec(script)).at(-1) ?? { rows: [] };
  } catch (error) {
    // A pool drops the connection of a failed script, but PGlite has only the one.
    await driver.exec('rollback');
    throw error;
  }
}

/** pg-boss on this database or inside this transaction. It opens no connection and sets no timer of its own. */
export function bossOn(db: Database): PgBoss {
  const executeSql = (sql: string, params?: unknown[]) =>
    params
      ? (db._.session.prepareQuery({ sql, params }, undefined, undefined, false).execute() as Promise<Rows>)
      : runScript(db, sql);
  return new PgBoss({ db: { executeSql }, supervise: false, schedule: false });
}

/** Creates or upgrades the schema `pgboss`. */
export async function migrateBoss(db: Database): Promise<void> {
  await bossOn(db).start();
}
