import { eq } from 'drizzle-orm';
import { issueCard } from '../cards/issue-card.ts';
import type { Transaction } from '../events/transact.ts';
import { redeemPromotion } from '../tariffs/quote.ts';
import { payments, type Payment } from './tables.ts';

/** Hands over what was paid for. It runs once for a payment, in the transaction that marks it paid. */
export async function fulfil({ db, now }: Transaction, { id, accountId, tariffId, promotionId }: Payment) {
  if (tariffId === null) throw new Error(`Payment ${id} names nothing to hand over`);
  if (promotionId !== null) await redeemPromotion(db, { promotionId, accountId }, now);
  const card = await issueCard(db, { tariffId, ownerId: accountId }, now);
  await db.update(payments).set({ cardId: card.id }).where(eq(payments.id, id));
}
