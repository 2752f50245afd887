import { randomUUID } from 'node:crypto';
import type { InputOf, operations } from '@medcabinet/api/contract';
import { formatPeriod, isTaskClosed } from '@medcabinet/domain';
import { and, eq, isNull } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { because, found, Refusal } from '../calls/refusal.ts';
import { chatHandlers } from '../chat/handlers.ts';
import { messages } from '../chat/tables.ts';
import { checkQuota } from '../files/quota.ts';
import { removeFiles, storeFile } from '../files/stored-files.ts';
import { uploads } from '../files/tables.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { scopeOf } from './gather.ts';
import { makeReport } from './make-report.ts';

const NOT_THEIRS = 'Отчёт можно отправить только в консультацию или вопрос того человека, о котором он составлен.';
const UNPAID = 'Консультация ещё не оплачена. Отправить отчёт можно будет после оплаты.';

/** Why a report about this person cannot go into the task's chat, if it cannot. */
export function obstacleIn(task: TaskRow, personId: number): Refusal | undefined {
  if (task.personId !== personId || task.kind === 'support') return new Refusal(409, { message: NOT_THEIRS });
  if (isTaskClosed(task.status)) return new Refusal(409, because('taskClosed'));
  if (task.status === 'unpaid' || task.status === 'slotLost') return new Refusal(409, { message: UNPAID });
  return undefined;
}

/** The message's `code` is made of the call's key, so the chat itself posts it once. */
export async function sendReport(input: InputOf<typeof operations.sendReport>, call: Call) {
  const { db, caller } = call;
  const { chatId, clientId, sections } = input;
  const code = `report-${call.idempotencyKey ?? randomUUID()}`;
  const [earlier] = await db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.taskId, chatId), eq(messages.authorId, caller.accountId), eq(messages.code, code)));
  if (earlier) return { messageId: earlier.id };

  const [task] = await db.select().from(tasks).where(eq(tasks.id, chatId));
  const obstacle = obstacleIn(found(task), clientId);
  if (obstacle) throw obstacle;
  const scope = await scopeOf(call, input);
  const report = await makeReport(call, scope, sections);
  await checkQuota(call, caller.accountId, report.size);
  const content = new Uint8Array(await report.arrayBuffer());
  const file = await storeFile(call, {
    accountId: caller.accountId,
    name: report.name,
    mediaType: report.type,
    content,
  });
  try {
    await db.insert(uploads).values({ fileId: file.id });
    const text = `Отчёт из дневника здоровья за ${formatPeriod(scope.period)}`;
    return { messageId: (await chatHandlers.sendMessage({ chatId, text, code, files: [file.id] }, call)).id };
  } finally {
    // It stays unattached when a twin of this call has posted first, or the chat has closed meanwhile.
    const unattached = and(eq(uploads.fileId, file.id), isNull(uploads.taskId));
    if ((await db.delete(uploads).where(unattached).returning()).length > 0) await removeFiles(call, [file.id]);
  }
}
