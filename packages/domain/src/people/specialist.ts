import type { PlainDate } from '../time/plain-date.ts';
import type { PersonName } from './names.ts';
import { formatYears, fullYearsSince } from './profile.ts';

export interface Specialist extends PersonName {
  id: number;
  speciality?: string;
  /** Years of practice, or the day it began. */
  experience?: number | PlainDate;
  avatarUrl?: string;
  /** Known only in a list of free times. */
  isFavourite?: boolean;
}

export function formatExperience({ experience }: Specialist, today: PlainDate): string | undefined {
  if (experience === undefined) return undefined;
  const years = typeof experience === 'number' ? Math.floor(experience) : fullYearsSince(experience, today);
  return years < 1 ? 'Менее года' : `Стаж ${formatYears(years)}`;
}
