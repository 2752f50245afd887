import { dateParts, type PlainDate } from '../time/plain-date.ts';
import { formatCount } from '../wording/numbers.ts';
import type { PersonName } from './names.ts';

export type Sex = 'female' | 'male';

export interface Profile extends PersonName {
  id: number;
  /** International digits with no plus. */
  phone: string;
  email?: string;
  sex?: Sex;
  birthDate?: PlainDate;
}

export function fullYearsSince(date: PlainDate, today: PlainDate): number {
  const anniversaryIsAhead = today.slice(5) < date.slice(5);
  return dateParts(today).year - dateParts(date).year - Number(anniversaryIsAhead);
}

export function formatYears(years: number): string {
  return formatCount(years, ['год', 'года', 'лет']);
}
