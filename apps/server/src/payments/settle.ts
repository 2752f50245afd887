import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { onlyRow } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { fulfil } from './fulfil.ts';
import { ProviderRefusal, type PaymentPort, type ProviderPayment } from './payment-port.ts';
import { providerOf } from './provider.ts';
import { payments, type Payment } from './tables.ts';

export const HOUR_MS = 3_600_000;

/** Nobody has seen the checkout of a payment that the provider never confirmed, so it is safe to give up. */
const CREATE_WITHIN_MS = HOUR_MS;
const ABANDONED_AFTER_MS = 24 * HOUR_MS;

const OPEN: Payment['status'][] = ['pending', 'abandoned'];

export const RETURN_PATH = '/payments/return';

/** Of any number of callers, the row's lock lets one find the payment still open. */
export async function endPayment(transaction: Transaction, id: number, status: Payment['status']): Promise<Payment> {
  const { db, now } = transaction;
  const [ended] = await db
    .update(payments)
    .set({ status, endedAt: now })
    .where(and(eq(payments.id, id), inArray(payments.status, OPEN)))
    .returning();
  if (ended?.status === 'paid') await fulfil(transaction, ended);
  return ended ?? onlyRow(await db.select().from(payments).where(eq(payments.id, id)));
}

function statusFrom(payment: Payment, reported: ProviderPayment | undefined, age: number): Payment['status'] {
  if (reported?.status === 'canceled') return 'failed';
  if (reported?.status !== 'succeeded') return age >= ABANDONED_AFTER_MS ? 'abandoned' : 'pending';
  if (reported.amount === payment.amount && reported.currency === 'RUB') return 'paid';
  const { amount, currency } = reported;
  logFault(`payment ${payment.id}`, new Error(`Paid ${amount} ${currency}, expected ${payment.amount} RUB (kopecks)`));
  return 'disputed';
}

async function create({ db, settings }: Services, provider: PaymentPort, payment: Payment) {
  const { id, key, amount, description, phone } = payment;
  const returnUrl = `${settings.publicOrigin ?? ''}${RETURN_PATH}/${key}`;
  const created = await provider.create({ key, paymentId: id, amount, description, phone, returnUrl });
  const link = { providerPaymentId: created.id, checkoutUrl: created.checkoutUrl };
  await db.update(payments).set(link).where(eq(payments.id, id));
  return created;
}

/**
 * Brings a payment up to date with the provider, creating it there first if need be. This is the only way in which
 * one that costs money becomes paid. Rejects, leaving it open, when the provider's answer is unknown.
 */
async function settle(services: Services, payment: Payment): Promise<Payment> {
  const { db } = services;
  const { id, providerPaymentId } = payment;
  if (!OPEN.includes(payment.status)) return payment;
  const age = services.now() - payment.createdAt;
  const end = (status: Payment['status']) => transact(services, (transaction) => endPayment(transaction, id, status));
  if (providerPaymentId === null && age >= CREATE_WITHIN_MS) return end('failed');

  await db.update(payments).set({ checkedAt: services.now() }).where(eq(payments.id, id));
  const provider = providerOf(services);
  if (!provider) throw new Error('The payment is open, and no provider is set');
  let reported: ProviderPayment | undefined;
  try {
    reported = await (providerPaymentId === null
      ? create(services, provider, payment)
      : provider.find(providerPaymentId));
  } catch (error) {
    // A refused question, as with a wrong secret key, says nothing about a payment that already exists.
    if (!(error instanceof ProviderRefusal) || providerPaymentId !== null) throw error;
    logFault(`payment ${id}`, error);
    return end('failed');
  }

  const status = statusFrom(payment, reported, age);
  if (status !== 'pending' && status !== payment.status) return end(status);
  return onlyRow(await db.select().from(payments).where(eq(payments.id, id)));
}

/** For a caller that can do with the last known state. */
export function settleOrKeep(services: Services, payment: Payment): Promise<Payment> {
  return settle(services, payment).catch((error: unknown) => {
    logFault(`payment ${payment.id}`, error);
    return payment;
  });
}

export async function findPayment({ db }: Services, condition: SQL): Promise<Payment | undefined> {
  return (await db.select().from(payments).where(condition))[0];
}

/** What a notification leads to. One about a payment that is not ours costs no call to the provider. */
export async function settleNotified(services: Services, providerPaymentId: string): Promise<void> {
  const payment = await findPayment(services, eq(payments.providerPaymentId, providerPaymentId));
  if (payment) await settle(services, payment);
}

const POLL_GAP_MS = 2000;

/** For a patient who is waiting, however often she asks. */
export async function settleIfStale(services: Services, payment: Payment): Promise<Payment> {
  return services.now() - payment.checkedAt < POLL_GAP_MS ? payment : settleOrKeep(services, payment);
}
