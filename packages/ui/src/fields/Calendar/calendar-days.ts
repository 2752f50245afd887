import { parseDate, type CalendarDate, type DateValue } from '@internationalized/date';
import { isPlainDate, type DateLimits, type PlainDate } from '@medcabinet/domain';

export interface CalendarDays extends DateLimits {
  /** Marked with a ring; its month is shown while nothing is chosen. */
  today: PlainDate;
}

/** What is not a real day counts as no date, so that a bad stored value cannot crash a form. */
export function toCalendarDate(date: PlainDate | null | undefined): CalendarDate | null {
  return date && isPlainDate(date) ? parseDate(date) : null;
}

export const toPlainDate = (date: DateValue): PlainDate => date.toString();

/** The props that React Aria's Calendar and RangeCalendar have in common. */
export function calendarSetup({ today, min, max }: CalendarDays, chosen: CalendarDate | null) {
  return {
    minValue: toCalendarDate(min),
    maxValue: toCalendarDate(max),
    defaultFocusedValue: chosen ?? toCalendarDate(today),
    firstDayOfWeek: 'mon',
  } as const;
}
