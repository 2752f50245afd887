import { givesNothingNow, type Instant, type Kopecks } from '@medcabinet/domain';
import { countAttempt } from '../auth/attempt-limits.ts';
import { Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import { readOffers } from './offers.ts';
import { covers, openPromotions, promotionByCode, refusePromoCode } from './promotions.ts';
import { promotionUses } from './tables.ts';

interface Order {
  tariffId: number;
  accountId: number;
  promoCode?: string;
}

interface Quote {
  tariffName: string;
  /** Zero, or at least a rouble. */
  price: Kopecks;
  fullPrice: Kopecks;
  /** The promotion or promo code that gives the price, to be redeemed once it is paid. */
  promotionId?: number;
  promotionName?: string;
}

/** Every call that takes a code does this first, outside any transaction that a refusal would undo. */
export async function countPromoCodeTry(services: Services, accountId: number, promoCode: string | undefined) {
  if (promoCode) await countAttempt(services, 'promoCodesByAccount', String(accountId));
}

/** Refuses a tariff that is not on sale or gives nothing, and a code that this patient cannot use for it. */
export async function quotePrice(
  db: Database,
  { tariffId, accountId, promoCode }: Order,
  now: Instant,
): Promise<Quote> {
  const byCode = promoCode ? [await promotionByCode(db, accountId, promoCode, now)] : [];
  const offers = await readOffers(db, [...(await openPromotions(db, accountId, now)), ...byCode]);
  const offer = offers.find(({ tariff }) => tariff.id === tariffId);
  if (!offer) throw new Refusal(409, { message: 'Этого тарифа нет в продаже. Выберите другой.' });

  const { tariff, price, fullPrice, promotion } = offer;
  if (givesNothingNow(tariff)) {
    throw new Refusal(409, { message: 'Услуги этого тарифа сейчас не оказываются. Выберите другой.' });
  }
  if (!byCode.every((each) => covers(each, tariffId))) {
    throw refusePromoCode(`Этот промокод не действует на тариф «${tariff.name}».`);
  }
  return { tariffName: tariff.name, price, fullPrice, promotionId: promotion?.id, promotionName: promotion?.name };
}

/** Never refuses: the money has been taken at the quoted price, even if the promotion has run out since. */
export async function redeemPromotion(db: Database, use: { promotionId: number; accountId: number }, now: Instant) {
  await db.insert(promotionUses).values({ promotionId: use.promotionId, accountId: use.accountId, usedAt: now });
}
