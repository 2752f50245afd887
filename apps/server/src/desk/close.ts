import { taskEndings } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { postMessage } from '../chat/messages.ts';
import { messages } from '../chat/tables.ts';
import type { Transaction } from '../events/transact.ts';
import { closePrompts, TIME_PROMPTS } from '../prompts/prompts.ts';
import { tellOfConclusion } from '../reminders/news.ts';
import type { TaskRow } from '../tasks/tables.ts';
import { refuseChange, setStatus } from '../tasks/task-changes.ts';

/** The task must be locked. A repeat changes nothing, but a conclusion that comes too late is not taken for one. */
export async function close(transaction: Transaction, task: TaskRow, authorId: number, conclusion = ''): Promise<void> {
  const ending = taskEndings[task.kind];
  const text = conclusion.trim() && `${ending.conclusion}:\n${conclusion.trim()}`;
  if (task.status === 'cancelled') throw refuseChange(`${ending.cancelled}, менять уже нечего.`);
  if (task.status === 'ended') {
    const isSent = and(eq(messages.taskId, task.id), eq(messages.text, text));
    if (!text || (await transaction.db.$count(messages, isSent)) > 0) return;
    throw refuseChange(`${ending.closed} раньше, и этот текст пациенту не отправлен.`);
  }
  if (text) {
    const messageId = await postMessage(transaction, task, { type: 'admin', authorId, text });
    if (task.kind === 'consultation') await tellOfConclusion(transaction, task, messageId);
  }
  await closePrompts(transaction, task, TIME_PROMPTS);
  const notice = `${ending.closed}. Переписка сохранится в личном кабинете.`;
  await postMessage(transaction, task, { type: 'auto', text: notice, authorId: text ? undefined : authorId });
  await setStatus(transaction, task, 'ended');
}
