import type { Instant, Kopecks } from '@medcabinet/domain';
import { and, eq, gt, ne } from 'drizzle-orm';
import { slotTaken, upcomingSlots } from '../booking/slots.ts';
import { found } from '../calls/refusal.ts';
import { announceChange } from '../chat/messages.ts';
import type { Database } from '../database/database.ts';
import { isUniqueViolation } from '../database/unique-violation.ts';
import type { Transaction } from '../events/transact.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { freeCredit, isUnfinished } from './credit.ts';
import { bills, type BillRow } from './tables.ts';

export const HOLD_MS = 20 * 60_000;

/** Or one account could keep every slot from the others without paying. */
const MAX_HOLDS = 3;
const TOO_MANY_HOLDS = 'У вас уже три неоплаченные заявки. Оплатите или отмените одну из них в списке консультаций.';

export interface Sale {
  task: TaskRow;
  bill: BillRow;
  price: Kopecks;
}

/** Only a consultation that is bought has one. */
export async function saleOf(db: Database, task: TaskRow): Promise<Sale> {
  const [bill] = await db.select().from(bills).where(eq(bills.taskId, task.id));
  return { task, bill: found(bill), price: task.price ?? 0 };
}

/** The holder is locked first, as in a booking, so that everything that spends one account's credit takes turns. */
export async function lockSale(transaction: Transaction, accountId: number, taskId: number): Promise<Sale> {
  await transaction.db.select({ id: persons.id }).from(persons).where(isHolderOf(accountId)).for('no key update');
  return saleOf(transaction.db, await lockTask(transaction, taskId));
}

/** Whether the chosen time is still ahead and on the schedule, and either held by this task or free. */
export async function isTimeAvailable(db: Database, { task, bill }: Sale, now: Instant): Promise<boolean> {
  if (bill.specialistId === null) return true;
  const slots = await upcomingSlots(db, task, { executor_id: bill.specialistId }, now);
  const isHeld = task.specialistId === bill.specialistId && task.startsAt === bill.startsAt;
  return slots.some((slot) => slot.startsAt === bill.startsAt && (isHeld || slot.isFree));
}

export async function creditFor(db: Database, { task, price }: Sale): Promise<Kopecks> {
  return Math.min(price, await freeCredit(db, task.accountId, task.id));
}

/** Keeps the chosen time and the patient's credit for the task from now on. False when the time has gone. */
export async function hold(transaction: Transaction, sale: Sale): Promise<boolean> {
  const { db, now } = transaction;
  const { task, bill } = sale;
  if (!(await isTimeAvailable(db, sale, now))) return false;
  const { specialistId, startsAt } = bill;
  try {
    // A savepoint, because a payment must be recorded even when it loses the race for its slot.
    await db.transaction(async (within) => {
      await within.update(tasks).set({ specialistId, startsAt, status: 'unpaid' }).where(eq(tasks.id, task.id));
    });
  } catch (error) {
    if (isUniqueViolation(error)) return false;
    throw error;
  }
  const heldUntil = Math.min(now + HOLD_MS, startsAt ?? Infinity);
  await db
    .update(bills)
    .set({ ...bill, heldUntil, heldCredit: await creditFor(db, sale) })
    .where(eq(bills.taskId, task.id));
  announceChange(transaction, task, { kind: 'task' });
  return true;
}

export async function holdOrRefuse(transaction: Transaction, sale: Sale): Promise<void> {
  const { db, now } = transaction;
  const { id, accountId } = sale.task;
  const others = await db
    .select({ id: tasks.id })
    .from(tasks)
    .innerJoin(bills, eq(bills.taskId, tasks.id))
    .where(and(eq(tasks.accountId, accountId), ne(tasks.id, id), isUnfinished, gt(bills.heldUntil, now)));
  if (others.length >= MAX_HOLDS) throw refuseChange(TOO_MANY_HOLDS);
  if (!(await hold(transaction, sale))) throw slotTaken();
}

export async function endHold(transaction: Transaction, task: TaskRow): Promise<void> {
  const { db } = transaction;
  await db.update(tasks).set({ specialistId: null, startsAt: null }).where(eq(tasks.id, task.id));
  await db.update(bills).set({ heldUntil: null }).where(eq(bills.taskId, task.id));
  announceChange(transaction, task, { kind: 'task' });
}
