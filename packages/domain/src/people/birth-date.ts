import { fieldMessages } from '../input/field-messages.ts';
import type { PlainDate } from '../time/plain-date.ts';

export const EARLIEST_BIRTH_DATE = '1900-01-01';

export function birthDateProblem(date: PlainDate, today: PlainDate): string | undefined {
  if (date > today) return fieldMessages.futureDate;
  return date < EARLIEST_BIRTH_DATE ? fieldMessages.minDate(EARLIEST_BIRTH_DATE) : undefined;
}
