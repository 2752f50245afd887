import { formatPrice, type Kopecks } from '../booking/payment.ts';
import { NBSP } from '../wording/numbers.ts';
import type { Tariff, TariffBanner } from './tariff.ts';

/** Payment providers take no less than a rouble. */
export const MIN_PRICE: Kopecks = 100;
export const MAX_PRICE: Kopecks = 1_000_000_000;

/** Above this a banner leads with the percentage. */
const HEADLINE_PERCENT = 20;

export type Discount = { percent: number } | { amount: Kopecks };

export interface Price {
  /** What is to be paid. */
  price: Kopecks;
  /** What it would be without the promotion or promo code. */
  fullPrice: Kopecks;
  promotionName?: string;
  /** The back end counts a renewal's term from the end of the card that it renews. */
  keepsDays?: boolean;
}

/** `19.99 * 100` is 1998.999…, hence the rounding. */
export const toKopecks = (roubles: number): Kopecks => Math.round(roubles * 100);

export const toRoubles = (price: Kopecks): number => price / 100;

/** A fraction of a kopeck goes to the patient, so the discount is never less than promised. */
export function discounted(price: Kopecks, discount: Discount): Kopecks {
  const off = 'percent' in discount ? Math.ceil((price * discount.percent) / 100) : discount.amount;
  return off >= price ? 0 : Math.max(Math.min(price, MIN_PRICE), price - off);
}

/** Rounded down, so that it never claims more than is true. Without two real prices there is no claim. */
export function percentSaved(price: Kopecks | undefined, instead: Kopecks | undefined): number | undefined {
  if (price === undefined || instead === undefined || instead <= price) return undefined;
  return Math.floor(((instead - price) * 100) / instead) || undefined;
}

export const formatPercent = (percent: number) => `${percent}${NBSP}%`;

export function formatDiscount(discount: Discount): string {
  return 'percent' in discount ? formatPercent(discount.percent) : formatPrice(discount.amount);
}

/** Nobody pays this sum, so where it does not come out even it is whole roubles, marked as approximate. */
export function formatUnitPrice({ price, consultations, unitPrice }: Tariff): string | undefined {
  if (consultations === 1 || consultations === 'unlimited') return undefined;
  if (price === undefined || !consultations) return unitPrice === undefined ? undefined : formatPrice(unitPrice);
  if (price % consultations === 0) return formatPrice(price / consultations);
  return `≈${NBSP}${formatPrice(Math.ceil(price / consultations / 100) * 100)}`;
}

/** A promo code's saving is counted from the banner's own old price, or the code would seem to shrink the offer. */
export function repricedBanner({ type, tariff }: TariffBanner, priced: Tariff): TariffBanner {
  const previousPrice = Math.max(tariff.previousPrice ?? 0, priced.previousPrice ?? 0) || undefined;
  return { type, tariff: { ...priced, previousPrice } };
}

/** What a banner may truthfully say of its tariff's price, if anything. */
export function bannerClaim({ type, tariff }: TariffBanner): string | undefined {
  const { price, previousPrice, oneTimePrice, consultations, promoCode } = tariff;
  const count = typeof consultations === 'number' ? consultations : 0;
  const offPrevious = percentSaved(price, previousPrice);
  const offOneTime = percentSaved(price, (oneTimePrice ?? 0) * count);
  // A promo code brings a previous price with it, which must not displace a greater saving.
  const isOutdone = promoCode !== undefined && (offOneTime ?? 0) > (offPrevious ?? 0);
  if (offPrevious && !isOutdone && price !== undefined && previousPrice !== undefined) {
    return offPrevious > HEADLINE_PERCENT || type === 'singleConsultation'
      ? `Скидка ${formatPercent(offPrevious)}`
      : `Выгода ${formatPrice(previousPrice - price)}`;
  }
  // «До», because the saving is whole only if every consultation is used.
  return offOneTime ? `Выгода ${count > 1 ? 'до ' : ''}${formatPercent(offOneTime)}` : undefined;
}
