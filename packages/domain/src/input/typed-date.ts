import { isPlainDate, type PlainDate } from '../time/plain-date.ts';
import { fieldMessages } from './field-messages.ts';

export interface DateLimits {
  /** The earliest day allowed. */
  min?: PlainDate;
  /** The latest day allowed; today, for a date of birth. */
  max?: PlainDate;
}

/** A two-digit year is not guessed at: «25» may be a baby or a great-grandmother. */
const DAY_FIRST = /^(\d{1,2})[-./,\s](\d{1,2})[-./,\s](\d{4})$|^(\d\d)(\d\d)(\d{4})$/;

function toYearFirst(text: string): string | undefined {
  const plain = text.trim();
  if (/^\d{4}-\d\d-\d\d$/.test(plain)) return plain;
  const [day, month, year] = DAY_FIRST.exec(plain)?.slice(1).filter(Boolean) ?? [];
  return day && month && `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** Reads `05.03.1961`, `5/3/1961`, `05031961` and `1961-03-05`. 31 February is no date, never the nearest one. */
export function parseTypedDate(text: string): PlainDate | null {
  const date = toYearFirst(text);
  return date && isPlainDate(date) && !date.startsWith('0') ? date : null;
}

/** Why a typed text is not a date within the limits. */
export function dateProblem(text: string, { min, max }: DateLimits = {}): string | undefined {
  const date = parseTypedDate(text);
  if (!date) return toYearFirst(text) ? fieldMessages.noSuchDate : fieldMessages.incompleteDate;
  if (min && date < min) return fieldMessages.minDate(min);
  return max && date > max ? fieldMessages.maxDate(max) : undefined;
}
