import { dateParts, type PlainDate } from '../time/plain-date.ts';
import type { Instant } from '../time/zones.ts';
import { formatCount } from '../wording/numbers.ts';
import type { Address } from './address.ts';
import type { PersonName } from './names.ts';

export type Sex = 'female' | 'male';

export const sexLabels: Record<Sex, string> = { female: 'Женский', male: 'Мужской' };

/** What is known of anyone: the holder of an account, a relative or a member of a card. */
export interface PersonDetails extends PersonName {
  sex?: Sex;
  birthDate?: PlainDate;
  /** Three digits of ISO 3166-1. */
  countryCode?: string;
}

export interface AvatarLinks {
  url: string;
  thumbUrl: string;
  /** Absent when the link does not say. */
  expiresAt?: Instant;
}

export interface Profile extends PersonDetails {
  id: number;
  /** International digits with no plus. */
  phone: string;
  email?: string;
  /** False too when there is no address. */
  isEmailConfirmed: boolean;
  /** Never verified: nobody signs in or restores a password by them. */
  additionalPhones: string[];
  additionalEmails: string[];
  address?: Address;
  avatar?: AvatarLinks;
  hasPassword: boolean;
  hasHealth: boolean;
  hasLegalCloud: boolean;
}

/** A field that is left out stays as it is; null, an empty text or an empty list clears it. */
export interface PersonChanges extends PersonName {
  sex?: Sex | null;
  birthDate?: PlainDate | null;
  countryCode?: string | null;
}

export interface ProfileChanges extends PersonChanges {
  /** Only for an account with no confirmed address, and it stays unconfirmed. */
  email?: string;
  address?: Address | null;
  additionalPhones?: string[];
  additionalEmails?: string[];
}

/** Of phones, and again of e-mail addresses. */
export const MAX_ADDITIONAL_CONTACTS = 5;

export function isProfileComplete({ firstName, lastName, countryCode }: PersonDetails): boolean {
  return Boolean(firstName && lastName && countryCode);
}

export function fullYearsSince(date: PlainDate, today: PlainDate): number {
  const anniversaryIsAhead = today.slice(5) < date.slice(5);
  return dateParts(today).year - dateParts(date).year - Number(anniversaryIsAhead);
}

export function formatYears(years: number): string {
  return formatCount(years, ['год', 'года', 'лет']);
}
