import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { folders } from '../folders.ts';
import { migrateBoss } from '../jobs/boss.ts';
import { logFault } from '../log-fault.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import type { Database, OpenDatabase } from './database.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** A connection takes its prepared statements with it, so a short lull must not close it. */
const IDLE_TIMEOUT_MS = 120_000;

/** In any other, the server would start and then refuse or miscount some of what patients write. */
async function requireUtf8(pool: pg.Pool) {
  const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, not UTF8`);
}

/** Instances that start together take turns. The lock ends with the connection, which is not reused. */
async function migrateAlone(pool: pg.Pool) {
  const client = await pool.connect();
  try {
    await client.query("select pg_advisory_lock(hashtext('medcabinet migrations'))");
    const db = drizzle({ client });
    await migrate(db, { migrationsFolder: folders.migrations });
    await migrateBoss(db);
  } finally {
    client.release(true);
  }
}

/** Drizzle never gives back a connection on which `begin` failed, so restarts of the database would empty the pool. */
function onPool(pool: pg.Pool): Database {
  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  const onConnection = new WeakMap<pg.PoolClient, Database>();
  db.transaction = async (work, config) => {
    const client = await pool.connect().catch((error: Error) => {
      throw new DrizzleQueryError('begin', [], error);
    });
    try {
      const own = onConnection.get(client) ?? drizzle({ client, casing: 'snake_case' });
      onConnection.set(client, own);
      return await own.transaction(work, config);
    } finally {
      client.release();
    }
  };
  return db;
}

export async function openPostgres(url: string): Promise<OpenDatabase> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  // A dropped connection, busy or idle, would end the process if nothing listened. The pool repeats an idle one's error.
  pool.on('connect', (client) => client.on('error', (error) => logFault('database connection', error)));
  pool.on('error', () => {});
  try {
    await requireUtf8(pool);
    await migrateAlone(pool);
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new StartupError(`Cannot use the database ${host}${pathname} (${causeOf(error)}). Check DATABASE_URL.`);
  }
  return { db: onPool(pool), close: () => pool.end() };
}
