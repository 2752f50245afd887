import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { folders } from '../folders.ts';
import { migrateBoss } from '../jobs/boss.ts';
import { logFault } from '../log-fault.ts';
import { prepareDataFolder } from '../startup/data-folder.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import type { OpenDatabase } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { scrubDeletedAccounts } from './scrub.ts';

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createDatabase(path: string) {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

export async function migrateEmbedded(client: PGlite): Promise<OpenDatabase> {
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, { migrationsFolder: folders.migrations });
  await migrateBoss(db);
  return { db, close: () => client.close() };
}

export async function openEmbedded(dataDir: string): Promise<OpenDatabase> {
  await prepareDataFolder(dataDir);
  const unlock = await lockFolder(dataDir);
  try {
    const path = join(dataDir, 'database');
    if (!existsSync(path)) await createDatabase(path);
    const client = await PGlite.create(path);
    const { db, close } = await migrateEmbedded(client);
    const scrub = () => scrubDeletedAccounts(client, dataDir).catch((error: unknown) => logFault('scrub', error));
    return { db, close: () => scrub().then(close).finally(unlock) };
  } catch (error) {
    await unlock();
    throw new StartupError(`Cannot open the database in the data folder ${dataDir} (${causeOf(error)}).`);
  }
}
