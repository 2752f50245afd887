import { formatFullName, type PersonName } from '../people/names.ts';
import { formatYears } from '../people/profile.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { formatCount } from '../wording/numbers.ts';
import type { Answers } from './booking-form.ts';

/** Someone other than the account holder for whom she may book. */
export interface Relative extends PersonName {
  id: number;
  /** Full months, on the day of booking. */
  ageInMonths?: number;
  birthDate?: PlainDate;
}

/** In months up to two years, as a paediatrician counts. */
export function formatAge({ ageInMonths: months }: Relative): string | undefined {
  if (months === undefined) return undefined;
  if (months < 1) return 'меньше месяца';
  return months < 24 ? formatCount(months, ['месяц', 'месяца', 'месяцев']) : formatYears(Math.floor(months / 12));
}

/** `Демидов Михаил, 7 лет` */
export function formatRelative(relative: Relative): string {
  return [formatFullName(relative), formatAge(relative)].filter(Boolean).join(', ');
}

/** What a service's form asks about a child and a family profile already says, so that it is not asked twice. */
export function answersKnownOf(relative: Relative | undefined): Answers {
  const known = { child_name: relative?.firstName, child_birth_date: relative?.birthDate };
  return Object.fromEntries(Object.entries(known).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** Where a booking has no field for the patient, the doctor reads who it is at the top of the description. */
export function namePatientIn(answers: Answers, relative: Relative | undefined): Answers {
  if (!relative) return answers;
  const paragraphs = [`Пациент: ${formatRelative(relative)}`, answers.description];
  return { ...answers, description: paragraphs.filter(Boolean).join('\n\n') };
}
