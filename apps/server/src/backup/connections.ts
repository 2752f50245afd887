import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { lockFolder } from '../database/folder-lock.ts';
import type { DataSettings } from '../startup/operator-file.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import type { Query } from './query.ts';

const CONNECT_TIMEOUT_MS = 10_000;

interface Connection {
  query: Query;
  /** Rolls back what is not committed. */
  close: () => Promise<void>;
}

export interface Target extends Connection {
  commit: () => Promise<void>;
}

const queryOf =
  (client: { query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> }): Query =>
  async <Row>(text: string, values?: unknown[]) =>
    (await client.query(text, values)).rows as Row[];

async function connectPostgres(url: string): Promise<Connection> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // The next query reports a lost connection.
  client.on('error', () => {});
  await client.connect().catch((error: unknown) => {
    throw new StartupError(`The database does not answer (${causeOf(error)}). Check DATABASE_URL.`);
  });
  return { query: queryOf(client), close: () => client.end() };
}

/** Unlike a start, this neither makes a database nor migrates one. */
export async function connectSource({ databaseUrl, dataDir }: DataSettings): Promise<Connection> {
  if (databaseUrl) return connectPostgres(databaseUrl);
  const path = join(dataDir, 'database');
  if (!existsSync(path)) throw new StartupError(`There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL.`);
  const unlock = await lockFolder(dataDir);
  const client = await PGlite.create(path).catch((error: unknown) => {
    throw new StartupError(`The database in ${dataDir} does not open (${causeOf(error)}). Is its disk full?`);
  });
  return { query: queryOf(client), close: () => client.close().finally(unlock) };
}

/** An embedded database is made aside, and takes its place only once it is whole. */
export async function connectTarget({ databaseUrl, dataDir }: DataSettings): Promise<Target> {
  if (databaseUrl) {
    const connection = await connectPostgres(databaseUrl);
    return { ...connection, commit: () => connection.query('commit').then(() => {}) };
  }
  const path = join(dataDir, 'database');
  const draft = `${path}.new`;
  const discard = () => rm(draft, { recursive: true, force: true });
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  if (existsSync(path)) throw new StartupError(`${dataDir} already has a database. Set DATA_DIR to a new folder.`);
  await discard();
  const client = await PGlite.create(draft).catch(async (error: unknown) => {
    await discard();
    throw error;
  });
  return {
    query: queryOf(client),
    async commit() {
      await client.query('commit');
      await client.close();
      await rename(draft, path);
    },
    async close() {
      if (!client.closed) await client.close().catch(() => {});
      await discard().finally(unlock);
    },
  };
}
