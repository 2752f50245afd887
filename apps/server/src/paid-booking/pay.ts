import { isTaskUnfinished, NBSP } from '@medcabinet/domain';
import { and, eq, inArray } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { bookableService } from '../booking/bookable-service.ts';
import { onlyRow } from '../database/database.ts';
import { transact } from '../events/transact.ts';
import { addPayment, reachCheckout } from '../payments/checkout.ts';
import { payments, type Payment } from '../payments/tables.ts';
import type { Services } from '../services.ts';
import { refuseChange } from '../tasks/task-changes.ts';
import { bookFromCredit } from './confirm.ts';
import { creditFor, holdOrRefuse, lockSale } from './hold.ts';

export const NO_PROVIDER = 'Оплата в личном кабинете пока не подключена. Чтобы записаться, обратитесь в поддержку.';
const DISPUTED = 'Прошлый платёж за эту запись требует проверки. Не платите повторно и обратитесь в поддержку.';

/** Gives nothing when the task needs no more money. */
function openPayment(services: Services, accountId: number, taskId: number): Promise<Payment | undefined> {
  return transact(services, async (transaction) => {
    const { db } = transaction;
    const sale = await lockSale(transaction, accountId, taskId);
    if (!isTaskUnfinished(sale.task.status)) return undefined;
    await bookableService(db, sale.task.serviceId ?? 0);
    await holdOrRefuse(transaction, sale);
    if (await bookFromCredit(transaction, sale)) return undefined;
    if (services.settings.payments.provider === 'none') throw refuseChange(NO_PROVIDER);

    const amount = sale.price - (await creditFor(db, sale));
    const unsettled = await db
      .select()
      .from(payments)
      .where(and(eq(payments.taskId, taskId), inArray(payments.status, ['pending', 'disputed'])));
    if (unsettled.some(({ status }) => status === 'disputed')) throw refuseChange(DISPUTED);
    const { phone } = onlyRow(await db.select().from(accounts).where(eq(accounts.id, accountId)));
    // The bank is not told which doctor the patient is seeing.
    const description = `Консультация №${NBSP}${taskId}`;
    return (
      unsettled.find((payment) => payment.amount === amount) ??
      addPayment(transaction, { accountId, taskId, amount, phone, description })
    );
  });
}

/** Gives the address of the checkout, unless the task turns out to be paid for or cancelled. */
export async function checkoutFor(services: Services, accountId: number, taskId: number): Promise<string | null> {
  const open = () => openPayment(services, accountId, taskId);
  const opened = await open();
  if (!opened) return null;
  const { status, checkoutUrl } = await reachCheckout(services, opened, async () => (await open()) ?? opened);
  return status === 'pending' ? checkoutUrl : null;
}
