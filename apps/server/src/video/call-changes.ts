import { formatDuration, isTaskClosed, type CallEnding } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { found } from '../calls/refusal.ts';
import { postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import { closePrompts, postMissedCallPrompt } from '../prompts/prompts.ts';
import type { TaskRow } from '../tasks/tables.ts';
import { lockTask } from '../tasks/task-changes.ts';
import { videoCalls, type CallRow } from './tables.ts';
import { secondsConnected } from './wire.ts';

/** Changes to a call take turns under its task's lock, so it ends once however many ask. */
export async function lockCall(transaction: Transaction, taskId: number, callId: number) {
  const task = await lockTask(transaction, taskId);
  const isNamed = and(eq(videoCalls.id, callId), eq(videoCalls.taskId, taskId));
  const [call] = await transaction.db.select().from(videoCalls).where(isNamed);
  return { task, call: found(call) };
}

export function announceCall({ announce }: Transaction, call: CallRow): void {
  announce({ topic: 'call', callId: call.id, accountId: call.patientId });
}

export async function changeCall(transaction: Transaction, call: CallRow, changes: Partial<CallRow>): Promise<void> {
  await transaction.db
    .update(videoCalls)
    .set({ ...changes, version: call.version + 1 })
    .where(eq(videoCalls.id, call.id));
  announceCall(transaction, call);
}

function chatLine(call: CallRow): string {
  const seconds = secondsConnected(call, call.createdAt);
  if (seconds === null) return 'Звонок не состоялся: соединение не было установлено.';
  return `${call.ending === 'dropped' ? 'Звонок прервался' : 'Звонок завершён'}. Длительность: ${formatDuration(seconds)}.`;
}

export async function finishCall(
  transaction: Transaction,
  { task, call }: { task: TaskRow; call: CallRow },
  ending: CallEnding,
  endedAt = transaction.now,
): Promise<void> {
  const changes = { ending, endedAt, patientSignal: null, staffSignal: null };
  await changeCall(transaction, call, changes);
  if (call.connectedAt !== null) await closePrompts(transaction, task, ['missedCall']);
  if (call.patientSeat) await postMessage(transaction, task, { type: 'auto', text: chatLine({ ...call, ...changes }) });
  else if (!isTaskClosed(task.status)) await postMissedCallPrompt(transaction, task);
}
