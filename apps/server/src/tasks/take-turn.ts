import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../events/transact.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from './tables.ts';

/**
 * Locks the account's holder before a task is created, and finds the task already made under this key.
 * One account's requests take turns, so a repeat sent at the same moment finds the first one done.
 */
export async function takeTurn({ db }: Transaction, accountId: number, idempotencyKey: string | undefined) {
  const [holder] = await db.select().from(persons).where(isHolderOf(accountId)).for('no key update');
  if (!idempotencyKey) return { holder };
  const isRepeat = and(eq(tasks.accountId, accountId), eq(tasks.idempotencyKey, idempotencyKey));
  const [earlier] = await db.select({ id: tasks.id }).from(tasks).where(isRepeat);
  return { holder, earlier };
}
