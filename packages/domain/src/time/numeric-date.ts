import type { PlainDate } from './plain-date.ts';

// Apart from the rest of the date wording, so that the field messages do not bring all of it onto the sign-in page.

/** `10.03.2027` */
export function formatDate(date: PlainDate): string {
  return date.split('-').reverse().join('.');
}
