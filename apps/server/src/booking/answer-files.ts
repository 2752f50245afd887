import { toFilesAnswer, type Answers } from '@medcabinet/domain';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { attachFiles } from '../files/attachments.ts';
import { files, uploads } from '../files/tables.ts';
import type { Answered } from './answers.ts';

/** Makes these the files of the task's request, in place of any that an earlier version of it had. */
export async function attachAnswerFiles(
  { db }: { db: Database },
  task: { id: number; accountId: number },
  fileIds: Answered['fileIds'],
): Promise<void> {
  const fields = Object.entries(fileIds);
  if (fields.length === 0) return;
  await db
    .update(uploads)
    .set({ taskId: null })
    .where(and(eq(uploads.taskId, task.id), isNull(uploads.messageId)));
  for (const [field, ids] of fields) await attachFiles({ db }, task.accountId, ids, { taskId: task.id }, field);
}

/** What fills the form in again. Call it only once the files are attached, which proves that they are the patient's. */
export async function answersWithFileNames(db: Database, { typed, fileIds }: Answered): Promise<Answers> {
  const answers = { ...typed };
  for (const [field, ids] of Object.entries(fileIds)) {
    const { id, name, size } = files;
    if (ids.length > 0)
      answers[field] = toFilesAnswer(await db.select({ id, name, size }).from(files).where(inArray(id, ids)));
  }
  return answers;
}
