import { randomUUID } from 'node:crypto';
import { failureMessages } from '@medcabinet/domain';
import { and, eq, gt } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { onlyRow } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import type { Services } from '../services.ts';
import { HOUR_MS, settleOrKeep } from './settle.ts';
import { payments, type Payment } from './tables.ts';

const PAYMENTS_PER_HOUR = 30;

const PROVIDER_REFUSED =
  'Платёжный сервис не принял запрос, деньги не списаны. Попробуйте позже или обратитесь в поддержку.';

type Terms = Omit<typeof payments.$inferInsert, 'key' | 'createdAt' | 'checkedAt'>;

export async function addPayment({ db, now }: Transaction, terms: Terms): Promise<Payment> {
  const isRecent = and(eq(payments.accountId, terms.accountId), gt(payments.createdAt, now - HOUR_MS));
  if ((await db.$count(payments, isRecent)) >= PAYMENTS_PER_HOUR) {
    throw new Refusal(429, { message: failureMessages.tooManyRequests }, HOUR_MS);
  }
  const values = { ...terms, key: randomUUID(), createdAt: now, checkedAt: now };
  return onlyRow(await db.insert(payments).values(values).returning());
}

export const hasLapsed = ({ status }: Payment) => status === 'failed' || status === 'abandoned';

/**
 * Takes a payment to the provider, which is never called inside a transaction, and gives one that is paid, disputed or
 * has a checkout. If it was an old one that has lapsed, `reopen` gives the next.
 */
export async function reachCheckout(services: Services, opened: Payment, reopen: () => Promise<Payment>) {
  let payment = await settleOrKeep(services, opened);
  const wasResumed = opened.providerPaymentId !== null || opened.createdAt <= services.now() - HOUR_MS;
  if (wasResumed && hasLapsed(payment)) payment = await settleOrKeep(services, await reopen());

  if (hasLapsed(payment)) throw new Refusal(400, { message: PROVIDER_REFUSED });
  if (payment.status === 'pending' && !payment.checkoutUrl) {
    throw new Refusal(503, { message: failureMessages.unavailable });
  }
  return payment;
}
