import { formatPrice, type Kopecks } from '@medcabinet/domain';
import { and, eq, isNull } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { Refusal } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { countPromoCodeTry, quotePrice } from '../tariffs/quote.ts';
import { addPayment, reachCheckout } from './checkout.ts';
import { holdPromotion } from './promotion-hold.ts';
import { endPayment } from './settle.ts';
import { orderKeys, payments, type Payment } from './tables.ts';

interface CardOrder {
  accountId: number;
  key: string | undefined;
  tariffId: number;
  promoCode: string | undefined;
  /** What the patient saw. */
  price: Kopecks;
}

const NO_PROVIDER = 'Оплата в личном кабинете пока не подключена. Чтобы купить тариф, обратитесь в поддержку.';

/** A key whose payment came to nothing is free again, so a patient can try once more from the same dialog. */
async function replayed(db: Database, { accountId, key, tariffId, price }: CardOrder): Promise<Payment | undefined> {
  if (key === undefined) return undefined;
  const [row] = await db
    .select({ payment: payments })
    .from(orderKeys)
    .innerJoin(payments, eq(payments.id, orderKeys.paymentId))
    .where(and(eq(orderKeys.accountId, accountId), eq(orderKeys.key, key), eq(payments.tariffId, tariffId)));
  const { status, amount } = row?.payment ?? {};
  const stands = status === 'paid' || status === 'disputed' || (status === 'pending' && amount === price);
  return stands ? row?.payment : undefined;
}

async function resumeOrAdd(transaction: Transaction, order: CardOrder, phone: string | null, hasProvider: boolean) {
  const { db, now } = transaction;
  const { accountId, tariffId } = order;
  const { price: amount, tariffName, promotionId } = await quotePrice(db, order, now);
  if (amount !== order.price) {
    throw new Refusal(409, { message: `Цена изменилась: теперь ${formatPrice(amount)}. Деньги не списаны.` });
  }
  if (amount > 0 && !hasProvider) throw new Refusal(400, { message: NO_PROVIDER });

  const isOwn = eq(payments.accountId, accountId);
  const isSameOrder = and(
    eq(payments.tariffId, tariffId),
    eq(payments.amount, amount),
    promotionId === undefined ? isNull(payments.promotionId) : eq(payments.promotionId, promotionId),
  );
  const [open] = await db
    .select()
    .from(payments)
    .where(and(isOwn, isSameOrder, eq(payments.status, 'pending')));
  if (open) return open;

  if (promotionId !== undefined) await holdPromotion(db, promotionId, accountId);
  const terms = { accountId, tariffId, promotionId, amount, phone, description: `Тариф «${tariffName}»` };
  const added = await addPayment(transaction, terms);
  return amount === 0 ? endPayment(transaction, added.id, 'paid') : added;
}

function openPayment(services: Services, order: CardOrder): Promise<Payment> {
  const { accountId, key } = order;
  return transact(services, async (transaction) => {
    const { db } = transaction;
    // One account's orders take turns, so that two taps find one payment.
    const { phone } = onlyRow(await db.select().from(accounts).where(eq(accounts.id, accountId)).for('no key update'));
    const payment =
      (await replayed(db, order)) ??
      (await resumeOrAdd(transaction, order, phone, services.settings.payments.provider !== 'none'));
    if (key !== undefined) {
      await db
        .insert(orderKeys)
        .values({ accountId, key, paymentId: payment.id })
        .onConflictDoUpdate({ target: [orderKeys.accountId, orderKeys.key], set: { paymentId: payment.id } });
    }
    return payment;
  });
}

/** Gives a payment that is paid, disputed or has a checkout. */
export async function buyCard(services: Services, order: CardOrder): Promise<Payment> {
  await countPromoCodeTry(services, order.accountId, order.promoCode);
  const open = () => openPayment(services, order);
  return reachCheckout(services, await open(), open);
}
