import { eq } from 'drizzle-orm';
import { found, Refusal } from '../calls/refusal.ts';
import { announceChange } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import { tasks, type TaskRow } from './tables.ts';

/** Every change to a task or its chat starts here, so that such changes take turns. */
export async function lockTask({ db }: Transaction, id: number): Promise<TaskRow> {
  const [task] = await db.select().from(tasks).where(eq(tasks.id, id)).for('no key update');
  return found(task);
}

export async function setStatus(transaction: Transaction, task: TaskRow, status: TaskRow['status']): Promise<void> {
  await transaction.db.update(tasks).set({ status }).where(eq(tasks.id, task.id));
  announceChange(transaction, task, { kind: 'task' });
}

/** Not a 409, which a client may take for a passing clash: the task's state rules the change out. */
export const refuseChange = (message: string) => new Refusal(400, { message });
