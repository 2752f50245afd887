import { formatPrice, isTaskUnfinished } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { bookedText } from '../chat/automatic-texts.ts';
import { postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import type { Payment } from '../payments/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { setStatus } from '../tasks/task-changes.ts';
import { creditedText, enterCredit } from './credit.ts';
import { creditFor, endHold, hold, lockSale, type Sale } from './hold.ts';
import { bills } from './tables.ts';

/** Books a task that has just been given its hold, if the patient's credit covers the whole price. */
export async function bookFromCredit(transaction: Transaction, sale: Sale): Promise<boolean> {
  const { db, now } = transaction;
  const { task, bill, price } = sale;
  if ((await creditFor(db, sale)) < price) return false;
  await enterCredit(transaction, task, { kind: 'spent', amount: -price });
  await db.update(bills).set({ heldUntil: null }).where(eq(bills.taskId, task.id));
  await db.update(tasks).set({ paidAt: now }).where(eq(tasks.id, task.id));
  await setStatus(transaction, task, 'new');
  const text = `Оплачено ${formatPrice(price)}. ${bookedText(bill.startsAt)}`;
  await postMessage(transaction, task, { type: 'auto', text });
  return true;
}

/** Money always becomes credit first, so whatever cannot buy its own consultation simply stays with the patient. */
export async function receivePayment(transaction: Transaction, taskId: number, { id, accountId, amount }: Payment) {
  const sale = await lockSale(transaction, accountId, taskId);
  const { task } = sale;
  await enterCredit(transaction, task, { kind: 'paid', amount, paymentId: id });
  const explain = async (cause: string) => {
    await postMessage(transaction, task, { type: 'auto', text: `${cause} ${creditedText(amount)}` });
  };

  if (task.status === 'cancelled') return explain('Оплата пришла, когда запись уже была отменена.');
  if (!isTaskUnfinished(task.status)) return explain('Эта консультация уже была оплачена.');
  if (!(await hold(transaction, sale))) {
    await endHold(transaction, task);
    await setStatus(transaction, task, 'slotLost');
    return explain('Оплата пришла, когда выбранное время уже было недоступно. Выберите другое.');
  }
  if (!(await bookFromCredit(transaction, sale))) {
    const text = `Получено ${formatPrice(amount)}. Баланс уже потрачен на другую запись, поэтому нужно доплатить.`;
    await postMessage(transaction, task, { type: 'auto', text });
  }
}
