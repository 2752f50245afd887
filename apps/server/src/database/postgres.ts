import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { folders } from '../folders.ts';
import { logFault } from '../log-fault.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import type { OpenDatabase } from './database.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** A connection takes its prepared statements with it, so a short lull must not close it. */
const IDLE_TIMEOUT_MS = 120_000;

/** Instances that start together take turns. The lock ends with the connection, which is not reused. */
async function migrateAlone(pool: pg.Pool) {
  const client = await pool.connect();
  try {
    await client.query("select pg_advisory_lock(hashtext('medcabinet migrations'))");
    await migrate(drizzle({ client }), { migrationsFolder: folders.migrations });
  } finally {
    client.release(true);
  }
}

export async function openPostgres(url: string): Promise<OpenDatabase> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
  });
  // A dropped connection, busy or idle, would end the process if nothing listened. The pool repeats an idle one's error.
  pool.on('connect', (client) => client.on('error', (error) => logFault('database connection', error)));
  pool.on('error', () => {});
  try {
    await migrateAlone(pool);
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new StartupError(`Cannot use the database ${host}${pathname} (${causeOf(error)}). Check DATABASE_URL.`);
  }
  return { db: drizzle({ client: pool, casing: 'snake_case' }), close: () => pool.end() };
}
