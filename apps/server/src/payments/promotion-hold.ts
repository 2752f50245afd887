import { and, eq } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { readPromotions } from '../tariffs/promotions.ts';
import { promotions } from '../tariffs/tables.ts';
import { payments } from './tables.ts';

const HELD_BY_YOU =
  'Эта скидка уже применена к другой покупке, которую вы начали. Завершите ту оплату или повторите через час.';
const HELD_BY_OTHERS =
  'Последние скидки по этой акции уже заняты. Если кто-то не оплатит, они освободятся в течение часа.';

/**
 * A pending payment holds one use of its promotion, or everyone could pay at once for the last one.
 * The lock lasts until the caller's transaction has added its own payment.
 */
export async function holdPromotion(db: Database, promotionId: number, accountId: number): Promise<void> {
  const isIt = eq(promotions.id, promotionId);
  await db.select({ id: promotions.id }).from(promotions).where(isIt).for('update');
  const { uses, ownUses, maxUses, maxUsesPerPatient } = onlyRow(await readPromotions(db, accountId, isIt));
  const isHold = and(eq(payments.promotionId, promotionId), eq(payments.status, 'pending'));
  const ownHolds = await db.$count(payments, and(isHold, eq(payments.accountId, accountId)));

  const isOverOwnLimit = ownUses + ownHolds >= (maxUsesPerPatient ?? Infinity);
  if (!isOverOwnLimit && uses + (await db.$count(payments, isHold)) < (maxUses ?? Infinity)) return;
  throw new Refusal(422, { message: isOverOwnLimit || ownHolds > 0 ? HELD_BY_YOU : HELD_BY_OTHERS });
}
