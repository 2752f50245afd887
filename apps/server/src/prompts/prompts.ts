import { isPrompt, isTaskClosed, type PromptKind } from '@medcabinet/domain';
import { and, eq, isNotNull } from 'drizzle-orm';
import { changePayload, postMessage } from '../chat/messages.ts';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import type { TaskRow } from '../tasks/tables.ts';

/** Both ask for a time, so a new time answers either and each replaces the other. */
export const TIME_PROMPTS: PromptKind[] = ['selectTimeslot', 'missedCall'];

const TEXTS: Record<PromptKind, string> = {
  selectTimeslot: 'Врач предлагает выбрать время консультации.',
  missedCall: 'Врачу не удалось до вас дозвониться.',
  clientCare: 'Вам предлагают записаться на консультацию.',
};

export const canTakeTime = ({ kind, areaId }: TaskRow) => kind === 'consultation' && areaId !== null;

export async function openPrompts(db: Database, task: TaskRow, kinds: PromptKind[]) {
  const rows = await db
    .select({ id: messages.id, payload: messages.payload })
    .from(messages)
    .where(and(eq(messages.taskId, task.id), isNotNull(messages.payload)));
  return rows.flatMap(({ id, payload }) =>
    isPrompt(payload) && payload.isEnabled && kinds.includes(payload.kind) ? [{ id, kind: payload.kind }] : [],
  );
}

/** Tells whether any was open. The task must be locked, here and below. */
export async function closePrompts(transaction: Transaction, task: TaskRow, kinds: PromptKind[]): Promise<boolean> {
  const open = await openPrompts(transaction.db, task, kinds);
  for (const { id, kind } of open) await changePayload(transaction, task, id, { kind, isEnabled: false });
  return open.length > 0;
}

export async function postPrompt(transaction: Transaction, task: TaskRow, kind: PromptKind): Promise<void> {
  await closePrompts(transaction, task, TIME_PROMPTS.includes(kind) ? TIME_PROMPTS : [kind]);
  await postMessage(transaction, task, { type: 'auto', text: TEXTS[kind], payload: { kind, isEnabled: true } });
}

/** A task that has no schedule to choose from is only told of the call. */
export async function postMissedCallPrompt(transaction: Transaction, task: TaskRow): Promise<void> {
  if (isTaskClosed(task.status)) return;
  if (canTakeTime(task)) await postPrompt(transaction, task, 'missedCall');
  else await postMessage(transaction, task, { type: 'auto', text: TEXTS.missedCall });
}
