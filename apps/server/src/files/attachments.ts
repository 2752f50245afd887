import { and, eq, inArray, isNull, lte } from 'drizzle-orm';
import { invalid } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import { removeFiles } from './stored-files.ts';
import { files, uploads } from './tables.ts';

/** Long enough for a draft to wait over a weekend, or for a payment. */
const UNATTACHED_LIFE_MS = 7 * 86_400_000;

const NOT_THERE = 'Один из файлов больше не хранится или уже отправлен. Прикрепите его заново.';

/** Run it in the transaction that makes the task or message. Someone else's file is refused as one that is not there. */
export async function attachFiles(
  { db }: { db: Database },
  accountId: number,
  fileIds: readonly number[] | null | undefined,
  target: { taskId: number; messageId?: number },
  field = 'files',
): Promise<void> {
  const ids = [...new Set(fileIds)];
  if (ids.length === 0) return;
  const own = db
    .select({ id: files.id })
    .from(files)
    .where(and(inArray(files.id, ids), eq(files.accountId, accountId)));
  const attached = await db
    .update(uploads)
    .set(target)
    .where(and(inArray(uploads.fileId, own), isNull(uploads.taskId)))
    .returning();
  if (attached.length < ids.length) throw invalid({ [field]: NOT_THERE });
}

export async function removeUnattached(services: Services): Promise<void> {
  const { db, now } = services;
  const old = db
    .select({ id: files.id })
    .from(files)
    .where(lte(files.createdAt, now() - UNATTACHED_LIFE_MS));
  const removed = await db
    .delete(uploads)
    .where(and(isNull(uploads.taskId), inArray(uploads.fileId, old)))
    .returning();
  for (const { fileId, previewId } of removed) await removeFiles(services, previewId ? [fileId, previewId] : [fileId]);
}
