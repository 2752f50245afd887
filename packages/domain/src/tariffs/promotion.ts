import { fieldMessages } from '../input/field-messages.ts';
import { formatDate } from '../time/date-wording.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { Discount } from './price.ts';
import type { Tariff } from './tariff.ts';

/** A discount that needs no code. */
export interface Promotion {
  id: number;
  name: string;
  description?: string;
  discount?: Discount;
  /** Its last day, by Moscow time. */
  endsOn?: PlainDate;
  usesPerPatient?: number;
}

export interface AppliedPromoCode {
  /** As the operator spells it. */
  code: string;
  discount?: Discount;
  /** The tariffs that it makes cheaper, at their new prices. */
  tariffs: Tariff[];
}

export const formatPromotionEnd = (endsOn: PlainDate) => `По ${formatDate(endsOn)} включительно`;

const MAX_PROMO_CODE_LENGTH = 40;

const LOOK_ALIKES = new Map(
  ['АA', 'ВB', 'ЕE', 'ЁE', 'З3', 'КK', 'МM', 'НH', 'ОO', '0O', 'РP', 'СC', 'ТT', 'УY', 'ХX', 'ІI', '1I'].map(
    (pair) => [pair.charAt(0), pair.charAt(1)] as const,
  ),
);

/** Codes that read alike on a leaflet share a key, whatever their case, spacing, quotes or alphabet. */
export function promoCodeKey(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./gu, (sign) => LOOK_ALIKES.get(sign) ?? sign);
}

export function promoCodeProblem(typed: string): string | undefined {
  if (typed.trim().length > MAX_PROMO_CODE_LENGTH) return fieldMessages.maxLength(MAX_PROMO_CODE_LENGTH);
  return promoCodeKey(typed) ? undefined : 'Введите промокод';
}
