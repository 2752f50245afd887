import type { Kopecks } from '../booking/payment.ts';
import { reasonMessages } from '../failure/catalogue.ts';
import { formatDate } from '../time/date-wording.ts';
import { daysBetween } from '../time/plain-date.ts';
import { dateInZone, type Instant } from '../time/zones.ts';
import { formatCount, NBSP, pluralForm } from '../wording/numbers.ts';

/** The card as its holder has it. The wire has a second, unrelated id on each card, which no call takes. */
export type CardId = number & { readonly brand: 'CardId' };

export interface ServiceCard {
  id: CardId;
  number: string;
  tariffId: number;
  tariffName: string;
  logoUrl?: string;
  status: 'active' | 'blocked' | 'unknown';
  expiresAt?: Instant;
  /** How long the card was issued for. */
  termDays?: number;
  /** Absent on a card with no limit. */
  limit?: number;
  used: number;
}

export interface Service {
  id: number;
  name: string;
  description?: string;
  medicalAreaId?: number;
  /** In place of the medical area, for a lawyer's service. */
  lawAreaId?: number;
  groupId?: number;
  /** Set for a service that is paid for at booking, and not from the card's counter. */
  price?: Kopecks;
  availability: 'online' | 'phoneOnly' | 'unavailable';
  /** The operator's own explanation of why the service is unavailable. */
  unavailableText?: string;
}

/** Why a service cannot be booked online. */
export function serviceObstacle({ availability, unavailableText }: Service, servicesPhone: string): string | undefined {
  if (availability === 'online') return undefined;
  if (availability === 'unavailable') return unavailableText ?? reasonMessages.serviceUnavailable;
  return servicesPhone
    ? `Для получения услуги обратитесь по бесплатному номеру телефона ${servicesPhone}`
    : 'Для получения услуги обратитесь в поддержку';
}

const EXPIRING_DAYS = 30;

/** The counter plays no part: only the server knows what a booking costs. */
export function isCardUsable(card: ServiceCard, now: Instant): boolean {
  return card.status === 'active' && (card.expiresAt === undefined || card.expiresAt >= now);
}

export const isCardUsedUp = ({ limit, used }: ServiceCard) => limit !== undefined && used >= limit;

const expiry = (card: ServiceCard) => card.expiresAt ?? Number.MAX_SAFE_INTEGER;

/** Of a tariff's cards that can still be booked with, the one that lasts longest: a new purchase renews it. */
export function runningCard(tariffId: number, cards: ServiceCard[], now: Instant): ServiceCard | undefined {
  return cards
    .filter((card) => card.tariffId === tariffId && isCardUsable(card, now) && !isCardUsedUp(card))
    .sort((a, b) => expiry(b) - expiry(a))[0];
}

/** The first of the preferred cards that is usable, else the usable one that expires first, the used-up ones last. */
export function defaultCard(cards: ServiceCard[], now: Instant, preferredIds: number[] = []): ServiceCard | undefined {
  const usable = cards.filter((card) => isCardUsable(card, now));
  const preferred = preferredIds.flatMap((id) => usable.filter((card) => card.id === id));
  usable.sort((a, b) => Number(isCardUsedUp(a)) - Number(isCardUsedUp(b)) || expiry(a) - expiry(b));
  return preferred[0] ?? usable[0];
}

/** Groups of 4, 4 and the rest. A number with its own separators is shown as it is. */
export function formatCardNumber(number: string): string {
  return number.replace(/^(\d{4})(\d{4})(\d+)$/, '$1-$2-$3');
}

export function cardBalance({ limit, used }: Omit<ServiceCard, 'id'>): { left: number; limit: number } | undefined {
  return limit === undefined ? undefined : { left: Math.max(0, limit - used), limit };
}

export function formatCardBalance(card: Omit<ServiceCard, 'id'>): string | undefined {
  const balance = cardBalance(card);
  return balance && ['Осталось', balance.left, 'из', balance.limit].join(NBSP);
}

export interface CardValidity {
  state: 'valid' | 'expiring' | 'expired' | 'blocked' | 'unknown';
  text: string;
}

export const cardValidityTones = {
  valid: 'good',
  expiring: 'warning',
  expired: 'neutral',
  blocked: 'danger',
  unknown: 'neutral',
} as const satisfies Record<CardValidity['state'], string>;

/** A card that one of `others` renews gives its date and no warning. */
export function cardValidity(
  { status, expiresAt, tariffId, termDays = Infinity }: Omit<ServiceCard, 'id'>,
  now: Instant,
  timeZone: string,
  others: ServiceCard[] = [],
): CardValidity {
  if (status === 'blocked') return { state: 'blocked', text: 'Заблокирована' };
  if (expiresAt !== undefined && expiresAt < now) return { state: 'expired', text: 'Срок истёк' };
  if (status === 'unknown') return { state: 'unknown', text: 'Статус неизвестен' };
  if (expiresAt === undefined) return { state: 'valid', text: 'Активна' };

  const lastDay = dateInZone(expiresAt, timeZone);
  const days = daysBetween(dateInZone(now, timeZone), lastDay);
  const isRenewed = runningCard(tariffId, others, expiresAt + 1) !== undefined;
  // A short card would otherwise be running out from its first minute.
  const warningDays = Math.min(EXPIRING_DAYS, termDays / 2);
  if (days > warningDays || isRenewed) return { state: 'valid', text: `До ${formatDate(lastDay)}` };
  if (days === 0) return { state: 'expiring', text: 'Истекает сегодня' };
  const verb = pluralForm(days, ['Остался', 'Осталось', 'Осталось']);
  return { state: 'expiring', text: `${verb} ${formatCount(days, ['день', 'дня', 'дней'])}` };
}
