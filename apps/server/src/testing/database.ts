import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import pg from 'pg';
import { dependencies } from '../../package.json';
import type { OpenDatabase } from '../database/database.ts';
import { migrateEmbedded } from '../database/embedded.ts';
import { openPostgres } from '../database/postgres.ts';
import { bossOn, migrateBoss } from '../jobs/boss.ts';
import { jobKinds } from '../jobs/job-kinds.ts';

export const postgresUrl = process.env.TEST_DATABASE_URL;

export const cacheFolder = resolve(import.meta.dirname, '../../node_modules/.cache');

/** Creating a cluster and the job queues takes seconds. The snapshot holds none of our tables, so it cannot go stale. */
async function emptySnapshot() {
  const path = join(cacheFolder, `pglite-${dependencies['@electric-sql/pglite']}-boss-${dependencies['pg-boss']}.tar`);
  if (!existsSync(path)) {
    const client = await PGlite.create();
    const db = drizzle({ client });
    await migrateBoss(db);
    for (const { name } of jobKinds) await bossOn(db).createQueue(name);
    const dump = await client.dumpDataDir('none');
    await client.close();
    const draft = `${path}.${randomUUID()}`;
    await mkdir(cacheFolder, { recursive: true });
    await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
    await rename(draft, path);
  }
  return new Blob([await readFile(path)]);
}

export async function administer(statement: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** In the C locale, where PostgreSQL itself knows nothing of Cyrillic case. */
export async function createPostgresDatabase() {
  const name = `medcabinet_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} template template0 encoding 'UTF8' locale 'C'`);
  const url = new URL(postgresUrl ?? '');
  url.pathname = name;
  return { name, url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}

export async function openTestDatabase(): Promise<OpenDatabase> {
  if (!postgresUrl) return migrateEmbedded(await PGlite.create({ loadDataDir: await emptySnapshot() }));
  const { url, drop } = await createPostgresDatabase();
  const { db, close } = await openPostgres(url);
  return { db, close: () => close().then(drop) };
}
