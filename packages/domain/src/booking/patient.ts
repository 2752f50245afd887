import { formatFullName, type PersonName } from '../people/names.ts';
import { formatYears } from '../people/profile.ts';
import { formatCount } from '../wording/numbers.ts';
import type { Answers } from './booking-form.ts';

/** Someone other than the account holder for whom she may book. */
export interface Relative extends PersonName {
  id: number;
  /** Full months, on the day of booking. */
  ageInMonths?: number;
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

/** A booking has no field for the patient, so the doctor reads who it is at the top of the description. */
export function namePatientIn(answers: Answers, relative: Relative | undefined): Answers {
  if (!relative) return answers;
  const paragraphs = [`Пациент: ${formatRelative(relative)}`, answers.description];
  return { ...answers, description: paragraphs.filter(Boolean).join('\n\n') };
}
