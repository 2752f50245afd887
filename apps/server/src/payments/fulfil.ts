import { runningCard } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { heldCards, toServiceCard } from '../cards/held-cards.ts';
import { issueCard } from '../cards/issue-card.ts';
import type { Transaction } from '../events/transact.ts';
import { receivePayment } from '../paid-booking/confirm.ts';
import { redeemPromotion } from '../tariffs/quote.ts';
import { tariffs } from '../tariffs/tables.ts';
import { payments, type Payment } from './tables.ts';

/** Hands over what was paid for. It runs once for a payment, in the transaction that marks it paid. */
export async function fulfil(transaction: Transaction, payment: Payment) {
  const { db, now } = transaction;
  const { id, accountId, tariffId, promotionId, taskId } = payment;
  if (taskId !== null) return receivePayment(transaction, taskId, payment);
  if (tariffId === null) throw new Error(`Payment ${id} names nothing to hand over`);
  if (promotionId !== null) await redeemPromotion(db, { promotionId, accountId }, now);
  // The lock makes two renewals take turns, so the second follows the first.
  await db.select({ id: tariffs.id }).from(tariffs).where(eq(tariffs.id, tariffId)).for('no key update');
  const renewed = runningCard(tariffId, (await heldCards(db, accountId)).map(toServiceCard), now);
  const card = await issueCard(db, { tariffId, ownerId: accountId }, renewed?.expiresAt ?? now);
  await db.update(payments).set({ cardId: card.id }).where(eq(payments.id, id));
}
