import { setImmediate } from 'node:timers/promises';
import type { ImportStatus } from '@medcabinet/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { lockDiary } from '../diary/write-diary.ts';
import { transact, type Transaction } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { imports, type StoredImport } from './tables.ts';

/** Few enough rows that the embedded database, which blocks the process, is soon free again. */
export const BATCH_SIZE = 1000;

export const inStatus = (id: number, ...statuses: ImportStatus[]) =>
  and(eq(imports.id, id), inArray(imports.status, statuses));

export async function findImport(db: Database, id: number, status: ImportStatus): Promise<StoredImport | undefined> {
  const [row] = await db.select().from(imports).where(inStatus(id, status));
  return row;
}

/**
 * One batch of an import's work on the diary, in turn with every other write to it. Gives `undefined` and does nothing
 * if the import has left its status, so nothing is added after a cancellation.
 */
export async function writeBatch<Result>(
  services: Services,
  { id, personId, status }: StoredImport,
  work: (transaction: Transaction, current: StoredImport) => Promise<Result>,
): Promise<Result | undefined> {
  // The embedded database answers without a turn of the event loop, in which other requests would be served.
  await setImmediate();
  return transact(services, async (transaction) => {
    await lockDiary(transaction.db, personId);
    const [current] = await transaction.db.select().from(imports).where(inStatus(id, status)).for('no key update');
    return current && work(transaction, current);
  });
}
