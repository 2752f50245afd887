import type { Kopecks } from '../booking/payment.ts';
import { cardValidity, runningCard, type ServiceCard } from '../cards/card.ts';
import type { Instant } from '../time/zones.ts';
import { formatCount, NBSP } from '../wording/numbers.ts';

export const tariffKinds = ['personal', 'family', 'children'] as const;

export type TariffKind = (typeof tariffKinds)[number];

export const tariffKindNames: Record<TariffKind, string> = {
  personal: 'Для себя',
  family: 'Для семьи',
  children: 'Для детей',
};

export const bannerTypes = ['specialOffer', 'profitablePurchase', 'singleConsultation', 'profitableTerms'] as const;

export type BannerType = (typeof bannerTypes)[number];

export const bannerTypeNames: Record<BannerType, string> = {
  specialOffer: 'Специальное предложение',
  profitablePurchase: 'Выгодная покупка',
  singleConsultation: 'Разовая консультация',
  profitableTerms: 'Выгодные условия',
};

/** A tariff on sale. What is absent is what the back end did not say, and is not shown. */
export interface Tariff {
  id: number;
  name: string;
  description?: string;
  kind?: TariffKind;
  /** What this patient pays now. */
  price?: Kopecks;
  previousPrice?: Kopecks;
  /** The price of one consultation within the tariff. */
  unitPrice?: Kopecks;
  /** The price of one consultation bought without the tariff. */
  oneTimePrice?: Kopecks;
  consultations?: number | 'unlimited';
  durationDays?: number;
  /** Besides the owner. */
  maxMembers?: number;
  isSingleUse: boolean;
  /** One with a price is offered to the card's holder, and paid for at each booking. */
  services: { id: number; name: string; isSuspended?: boolean; price?: Kopecks }[];
  hasHealth: boolean;
  hasLegalCloud: boolean;
  /** The promotion that gives this price. */
  promotionId?: number;
  /** The code that has to accompany the purchase for this price to hold. */
  promoCode?: string;
}

/** Every service is switched off, and no section makes up for them. */
export function givesNothingNow(tariff: Pick<Tariff, 'services' | 'hasHealth' | 'hasLegalCloud'>): boolean {
  const { services, hasHealth, hasLegalCloud } = tariff;
  return services.length > 0 && services.every(({ isSuspended }) => isSuspended) && !hasHealth && !hasLegalCloud;
}

export interface TariffBanner {
  type: BannerType;
  tariff: Tariff;
}

/** Only whole years are named: a month has no fixed length, and the term is counted in days. */
export function formatTerm(days: number): string {
  return days % 365 === 0
    ? formatCount(days / 365, ['год', 'года', 'лет'])
    : formatCount(days, ['день', 'дня', 'дней']);
}

export function formatConsultations(count: number | 'unlimited'): string {
  if (count === 'unlimited') return 'Консультации без ограничений';
  return formatCount(count, ['консультация', 'консультации', 'консультаций']);
}

export function formatMembers(maxMembers: number): string {
  if (maxMembers === 0) return `Для одного${NBSP}человека`;
  return `Вы и ещё ${formatCount(maxMembers, ['человек', 'человека', 'человек'])}`;
}

export interface TariffHolding {
  state: 'active' | 'expiring';
  text: string;
}

/** The card that lasts longest speaks for the tariff, so a renewed one does not look as if it were running out. */
export function tariffHolding(
  tariffId: number,
  cards: ServiceCard[],
  now: Instant,
  timeZone: string,
): TariffHolding | undefined {
  const longest = runningCard(tariffId, cards, now);
  if (!longest) return undefined;
  if (longest.expiresAt === undefined) return { state: 'active', text: 'Подключён' };
  const { state, text } = cardValidity(longest, now, timeZone);
  return state === 'expiring'
    ? { state, text: `Подключён, ${text.toLowerCase()}` }
    : { state: 'active', text: `Подключён ${text.toLowerCase()}` };
}
