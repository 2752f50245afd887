import { randomUUID } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import { isBackupRunning } from '../backup/backup-lock.ts';
import { onlyRow } from '../database/database.ts';
import { logFault } from '../log-fault.ts';
import { doomedFiles } from '../privacy/tables.ts';
import type { Services } from '../services.ts';
import { files, type StoredFile } from './tables.ts';

type NewFile = Pick<StoredFile, 'accountId' | 'name' | 'mediaType'> & { content: Uint8Array };

/** The content is written first, so a row never names a file that is not there. */
export async function storeFile({ db, fileStore, now }: Services, { content, ...file }: NewFile): Promise<StoredFile> {
  const key = randomUUID();
  await fileStore.write(key, content);
  try {
    const row = { ...file, key, size: content.length, createdAt: now() };
    return onlyRow(await db.insert(files).values(row).returning());
  } catch (error) {
    await fileStore.remove(key);
    throw error;
  }
}

/** Content that cannot go now is left to the hourly sweep. */
export async function removeFiles({ db, fileStore }: Services, ids: number[]): Promise<void> {
  const removed = await db.delete(files).where(inArray(files.id, ids)).returning({ key: files.key });
  if (removed.length === 0) return;
  try {
    if (!(await isBackupRunning(db))) {
      await Promise.all(removed.map(({ key }) => fileStore.remove(key)));
      return;
    }
  } catch (error) {
    logFault('file removal', error);
  }
  await db.insert(doomedFiles).values(removed).onConflictDoNothing();
}

export type StoreFile = (file: NewFile) => Promise<StoredFile>;

/** For files that make sense only together, or with a row that names them: if `work` throws, all that it stored go. */
export async function storeTogether<Result>(
  services: Services,
  work: (store: StoreFile) => Promise<Result>,
): Promise<Result> {
  const ids: number[] = [];
  try {
    return await work(async (file) => {
      const stored = await storeFile(services, file);
      ids.push(stored.id);
      return stored;
    });
  } catch (error) {
    if (ids.length > 0) await removeFiles(services, ids).catch((fault: unknown) => logFault('file removal', fault));
    throw error;
  }
}
