import {
  dateInZone,
  formatDate,
  MOSCOW_ZONE,
  promoCodeKey,
  promoCodeProblem,
  promotionState,
  type Instant,
} from '@medcabinet/domain';
import { and, eq, getTableColumns, inArray, isNull, type SQL } from 'drizzle-orm';
import { invalid } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { promotions, promotionTariffs, promotionUses } from './tables.ts';

export type PromotionRow = typeof promotions.$inferSelect & { tariffIds: number[]; uses: number; ownUses: number };

/** `ownUses` are those of `accountId`. */
export async function readPromotions(db: Database, accountId: number, where?: SQL): Promise<PromotionRow[]> {
  const isItsUse = eq(promotionUses.promotionId, promotions.id);
  const rows = await db
    .select({
      ...getTableColumns(promotions),
      uses: db.$count(promotionUses, isItsUse),
      ownUses: db.$count(promotionUses, and(isItsUse, eq(promotionUses.accountId, accountId))),
    })
    .from(promotions)
    .where(where)
    .orderBy(promotions.id);
  const wanted = db.select({ id: promotions.id }).from(promotions).where(where);
  const links = await db.select().from(promotionTariffs).where(inArray(promotionTariffs.promotionId, wanted));
  return rows.map((row) => ({
    ...row,
    tariffIds: links.filter((link) => link.promotionId === row.id).map((link) => link.tariffId),
  }));
}

const UNKNOWN_CODE = 'Такого промокода нет. Проверьте, нет ли опечатки.';

function obstacleTo(promotion: PromotionRow, now: Instant): string | undefined {
  const today = dateInZone(now, MOSCOW_ZONE);
  switch (promotionState(promotion, today)) {
    case 'disabled':
      return 'Этот промокод больше не действует.';
    case 'upcoming':
      return `Этот промокод начнёт действовать ${formatDate(promotion.startsOn ?? today)}.`;
    case 'ended':
      return `Срок промокода истёк: он действовал по ${formatDate(promotion.endsOn ?? today)}.`;
    case 'usedUp':
      return 'Этот промокод закончился: все скидки по нему уже использованы.';
    case 'running':
      return promotion.ownUses < (promotion.maxUsesPerPatient ?? Infinity)
        ? undefined
        : 'Вы уже использовали этот промокод.';
  }
}

export const refusePromoCode = (problem: string) => invalid({ promo_code: problem });

/** The promotions that this patient gets without a code. */
export async function openPromotions(db: Database, accountId: number, now: Instant): Promise<PromotionRow[]> {
  const codeless = await readPromotions(db, accountId, isNull(promotions.code));
  return codeless.filter((promotion) => !obstacleTo(promotion, now));
}

/** Refuses, naming the cause, unless this patient can use the code now. */
export async function promotionByCode(db: Database, accountId: number, typed: string, now: Instant) {
  const malformed = promoCodeProblem(typed);
  if (malformed) throw refusePromoCode(malformed);
  const [promotion] = await readPromotions(db, accountId, eq(promotions.codeKey, promoCodeKey(typed)));
  if (!promotion) throw refusePromoCode(UNKNOWN_CODE);
  const obstacle = obstacleTo(promotion, now);
  if (obstacle) throw refusePromoCode(obstacle);
  return promotion;
}

export const covers = ({ tariffIds }: PromotionRow, tariffId: number) =>
  tariffIds.length === 0 || tariffIds.includes(tariffId);
