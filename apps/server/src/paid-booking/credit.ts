import { formatPrice, type Kopecks } from '@medcabinet/domain';
import { and, eq, inArray, isNotNull, ne, sum } from 'drizzle-orm';
import { postMessage } from '../chat/messages.ts';
import type { Database } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { bills, creditEntries } from './tables.ts';

export const isUnfinished = inArray(tasks.status, ['unpaid', 'slotLost']);

/** The account's credit, less what is set aside for its held tasks other than `forTaskId`. */
export async function freeCredit(db: Database, accountId: number, forTaskId = 0): Promise<Kopecks> {
  const [all] = await db
    .select({ amount: sum(creditEntries.amount) })
    .from(creditEntries)
    .where(eq(creditEntries.accountId, accountId));
  const [held] = await db
    .select({ amount: sum(bills.heldCredit) })
    .from(bills)
    .innerJoin(tasks, eq(tasks.id, bills.taskId))
    .where(and(eq(tasks.accountId, accountId), isUnfinished, isNotNull(bills.heldUntil), ne(tasks.id, forTaskId)));
  return Math.max(0, Number(all?.amount ?? 0) - Number(held?.amount ?? 0));
}

export async function enterCredit(
  { db, now }: Transaction,
  { id: taskId, accountId }: TaskRow,
  entry: Pick<typeof creditEntries.$inferInsert, 'kind' | 'amount' | 'paymentId'>,
): Promise<void> {
  await db.insert(creditEntries).values({ ...entry, taskId, accountId, createdAt: now });
}

export const creditedText = (amount: Kopecks) =>
  `Мы зачислили ${formatPrice(amount)} на ваш баланс: они пойдут в оплату следующей платной консультации.`;

/** For a locked task that is being cancelled. */
export async function creditCancelled(transaction: Transaction, task: TaskRow): Promise<void> {
  if (task.price === null || task.paidAt === null) return;
  await enterCredit(transaction, task, { kind: 'returned', amount: task.price });
  await postMessage(transaction, task, { type: 'auto', text: creditedText(task.price) });
}
