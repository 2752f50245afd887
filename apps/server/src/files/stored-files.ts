import { randomUUID } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import { onlyRow } from '../database/database.ts';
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

export async function removeFiles({ db, fileStore }: Services, ids: number[]): Promise<void> {
  const removed = await db.delete(files).where(inArray(files.id, ids)).returning();
  await Promise.all(removed.map(({ key }) => fileStore.remove(key)));
}
