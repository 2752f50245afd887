import { parseDate, type CalendarDate } from '@internationalized/date';
import { fieldMessages, isPlainDate, type PlainDate } from '@medcabinet/domain';

export interface DateLimits {
  /** The earliest day allowed. */
  min?: PlainDate;
  /** The latest day allowed; today, for a date of birth. */
  max?: PlainDate;
}

/** What is not a real day counts as no date, so that a bad stored value cannot crash a form. */
export function toCalendarDate(date: PlainDate | null | undefined): CalendarDate | null {
  return date && isPlainDate(date) ? parseDate(date) : null;
}

export function limitProblem(date: PlainDate | null | undefined, { min, max }: DateLimits): string | undefined {
  if (!date) return undefined;
  if (min && date < min) return fieldMessages.minDate(min);
  return max && date > max ? fieldMessages.maxDate(max) : undefined;
}
