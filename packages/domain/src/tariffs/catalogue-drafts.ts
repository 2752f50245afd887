import { formatPrice, type Kopecks } from '../booking/payment.ts';
import { decimalProblem } from '../input/decimal.ts';
import { fieldMessages } from '../input/field-messages.ts';
import { isPlainDate, type PlainDate } from '../time/plain-date.ts';
import { MAX_PRICE, MIN_PRICE } from './price.ts';
import { promoCodeKey, promoCodeProblem } from './promotion.ts';
import type { BannerType, TariffKind } from './tariff.ts';

/** A tariff as an admin edits it. */
export interface TariffDraft {
  name: string;
  description: string;
  kind: TariffKind;
  /** Null for a tariff whose cards are only issued at the desk. */
  price: Kopecks | null;
  previousPrice: Kopecks | null;
  oneTimePrice: Kopecks | null;
  durationDays: number;
  consultationLimit: number | null;
  maxMembers: number;
  isSingleUse: boolean;
  hasHealth: boolean;
  hasLegalCloud: boolean;
  bannerType: BannerType | null;
  isOnSale: boolean;
  serviceIds: number[];
}

export interface ServiceDraft {
  name: string;
  description: string;
  /** The medical area's name. A new name makes a new area; with none the service is not booked online. */
  area: string;
  /** Null for a service that the card covers. */
  price: Kopecks | null;
  isAvailable: boolean;
  unavailableText: string;
}

export interface PromotionDraft {
  name: string;
  description: string;
  /** Null for a promotion that applies by itself. */
  code: string | null;
  percentOff: number | null;
  amountOff: Kopecks | null;
  startsOn: PlainDate | null;
  endsOn: PlainDate | null;
  maxUses: number | null;
  maxUsesPerPatient: number | null;
  isEnabled: boolean;
  /** Empty for every tariff. */
  tariffIds: number[];
}

export type DraftProblems<Draft> = Partial<Record<keyof Draft, string>>;

export const catalogueLimits = {
  name: 100,
  description: 1000,
  durationDays: { min: 1, max: 3650 },
  consultationLimit: { min: 1, max: 1000 },
  maxMembers: { min: 0, max: 20 },
  percentOff: { min: 1, max: 100 },
  uses: { min: 1, max: 1_000_000 },
} as const;

const MIN_CODE_LENGTH = 4;

const lengthProblem = (text: string, max: number) =>
  text.trim().length > max ? fieldMessages.maxLength(max) : undefined;

const textProblems = ({ name, description }: { name: string; description: string }) => ({
  name: name.trim() ? lengthProblem(name, catalogueLimits.name) : fieldMessages.required,
  description: lengthProblem(description, catalogueLimits.description),
});

const countProblem = (count: number | null, range: { min: number; max: number }) =>
  count === null ? undefined : decimalProblem(count, { ...range, fractionDigits: 0 });

function priceProblem(price: Kopecks | null): string | undefined {
  if (price === null) return undefined;
  if (!Number.isInteger(price)) return 'Введите сумму в рублях, например 1 990,50';
  if (price < MIN_PRICE) return `Не меньше ${formatPrice(MIN_PRICE)}`;
  return price > MAX_PRICE ? `Не больше ${formatPrice(MAX_PRICE)}` : undefined;
}

const dayProblem = (day: PlainDate | null) =>
  day === null || (isPlainDate(day) && day >= '1900') ? undefined : fieldMessages.noSuchDate;

function codeProblem(code: string): string | undefined {
  if (!/^[\p{L}\p{N}\s_-]*$/u.test(code)) return 'Подходят буквы, цифры, пробел и дефис';
  const isShort = promoCodeKey(code).length < MIN_CODE_LENGTH;
  return promoCodeProblem(code) ?? (isShort ? fieldMessages.minLength(MIN_CODE_LENGTH) : undefined);
}

const when = (isWrong: boolean, problem: string) => (isWrong ? problem : undefined);

const present = <Draft>(problems: DraftProblems<Draft>) =>
  Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem)) as DraftProblems<Draft>;

export function tariffProblems(draft: TariffDraft): DraftProblems<TariffDraft> {
  const { price, previousPrice, consultationLimit } = draft;
  const isEmpty = draft.serviceIds.length === 0 && !draft.hasHealth && !draft.hasLegalCloud;
  return present<TariffDraft>({
    ...textProblems(draft),
    price: priceProblem(price) ?? when(draft.isOnSale && price === null, 'Укажите цену или снимите тариф с продажи'),
    previousPrice:
      priceProblem(previousPrice) ??
      when(previousPrice !== null && previousPrice <= (price ?? 0), 'Прежняя цена должна быть выше нынешней'),
    oneTimePrice: priceProblem(draft.oneTimePrice),
    durationDays: countProblem(draft.durationDays, catalogueLimits.durationDays),
    consultationLimit:
      countProblem(consultationLimit, catalogueLimits.consultationLimit) ??
      when(draft.isSingleUse && consultationLimit !== 1, 'В разовом тарифе одна консультация'),
    maxMembers: countProblem(draft.maxMembers, catalogueLimits.maxMembers),
    bannerType: when(
      draft.bannerType === 'singleConsultation' && consultationLimit !== 1,
      'Этот баннер подходит только тарифу с одной консультацией',
    ),
    serviceIds: when(
      draft.isOnSale && isEmpty,
      'Выберите хотя бы одну услугу или раздел: пустой тариф продавать нельзя',
    ),
  });
}

export function serviceProblems(draft: ServiceDraft): DraftProblems<ServiceDraft> {
  return present<ServiceDraft>({
    ...textProblems(draft),
    price: priceProblem(draft.price),
    area: lengthProblem(draft.area, catalogueLimits.name),
    unavailableText: lengthProblem(draft.unavailableText, catalogueLimits.description),
  });
}

export function promotionProblems(draft: PromotionDraft): DraftProblems<PromotionDraft> {
  const { code, percentOff, amountOff, startsOn, endsOn } = draft;
  return present<PromotionDraft>({
    ...textProblems(draft),
    code: code === null ? undefined : codeProblem(code),
    percentOff:
      countProblem(percentOff, catalogueLimits.percentOff) ??
      when((percentOff === null) === (amountOff === null), 'Укажите скидку: либо в процентах, либо в рублях'),
    amountOff: priceProblem(amountOff),
    startsOn: dayProblem(startsOn),
    endsOn:
      dayProblem(endsOn) ??
      when(startsOn !== null && endsOn !== null && endsOn < startsOn, fieldMessages.reversedDates),
    maxUses: countProblem(draft.maxUses, catalogueLimits.uses),
    maxUsesPerPatient: countProblem(draft.maxUsesPerPatient, catalogueLimits.uses),
  });
}

export const discountOf = ({ percentOff, amountOff }: Pick<PromotionDraft, 'percentOff' | 'amountOff'>) =>
  percentOff === null ? { amount: amountOff ?? 0 } : { percent: percentOff };

export type PromotionState = 'running' | 'disabled' | 'upcoming' | 'ended' | 'usedUp';

/** `today` is Moscow's. The first and the last day both count. */
export function promotionState(
  promotion: Pick<PromotionDraft, 'isEnabled' | 'startsOn' | 'endsOn' | 'maxUses'> & { uses: number },
  today: PlainDate,
): PromotionState {
  if (!promotion.isEnabled) return 'disabled';
  if (today < (promotion.startsOn ?? today)) return 'upcoming';
  if (today > (promotion.endsOn ?? today)) return 'ended';
  return promotion.uses >= (promotion.maxUses ?? Infinity) ? 'usedUp' : 'running';
}
