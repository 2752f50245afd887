import type { PersonName } from '../people/names.ts';
import { fullYearsSince, type PersonChanges } from '../people/profile.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { Instant } from '../time/zones.ts';
import { isCardUsable, type ServiceCard } from './card.ts';

export interface CardMember extends PersonName {
  id: number;
  isOwner: boolean;
  phone?: string;
  birthDate?: PlainDate;
  avatarUrl?: string;
}

export interface CardWithMembers extends ServiceCard {
  isSingleUse: boolean;
  /** False for someone whom the owner has added. */
  isOwn: boolean;
  /** Neither number counts the owner. */
  maxMembers: number;
  memberCount: number;
  /** Those whom this holder may see, the owner first. */
  members: CardMember[];
}

export interface NewMember extends PersonChanges {
  phone: string;
  /** The phone is the owner's, so the member gets no sign-in of their own. */
  usesOwnerPhone: boolean;
  email: string;
}

const ADULT_AGE = 18;

export const isMinor = (birthDate: PlainDate, today: PlainDate) => fullYearsSince(birthDate, today) < ADULT_AGE;

const memberRefusals = {
  notOwner: 'Добавлять участников может только владелец карты.',
  notUsable: 'Карта не действует, поэтому добавить участника нельзя.',
  personal: 'Эта карта только для владельца: добавить участника нельзя.',
  full: 'На карте не осталось свободных мест. Чтобы добавить участника, сначала удалите другого.',
} as const;

/** Why one more member cannot be added. */
export function memberObstacle(
  card: ServiceCard & Pick<CardWithMembers, 'isOwn' | 'maxMembers' | 'memberCount'>,
  now: Instant,
): string | undefined {
  if (!card.isOwn) return memberRefusals.notOwner;
  if (!isCardUsable(card, now)) return memberRefusals.notUsable;
  if (card.maxMembers === 0) return memberRefusals.personal;
  return card.memberCount >= card.maxMembers ? memberRefusals.full : undefined;
}
