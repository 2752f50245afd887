import { addDays, type PlainDate } from '../time/plain-date.ts';
import { instantInZone, type Instant } from '../time/zones.ts';
import { datesIn, type DateRange } from './date-range.ts';

/** A week and a month are the 7 and 31 days up to `end`, not calendar ones. */
export interface ChartPeriod {
  length: 'day' | 'week' | 'month';
  end: PlainDate;
}

/** A `sleep` day runs from 18:00 the evening before, so that midnight does not cut the night in two. */
export type DayAxis = 'calendar' | 'sleep';

export interface TimeAxis {
  from: Instant;
  /** The first instant that is outside the period. */
  to: Instant;
  /** Every third hour of a day, or the middle of each day of a longer period. */
  ticks: { at: Instant; date: PlainDate; hour?: number }[];
}

const DAYS_IN = { day: 1, week: 7, month: 31 };
const FIRST_HOUR = { calendar: 0, sleep: -6 };

export function periodDates({ length, end }: ChartPeriod): DateRange {
  return { start: addDays(end, 1 - DAYS_IN[length]), end };
}

/** The period that many pages later, or earlier when negative. It stops at today. */
export function pagePeriod({ length, end }: ChartPeriod, pages: number, today: PlainDate): ChartPeriod {
  const moved = addDays(end, pages * DAYS_IN[length]);
  return { length, end: moved > today ? today : moved };
}

export function timeAxisOf(period: ChartPeriod, dayAxis: DayAxis, timeZone: string): TimeAxis {
  const dates = periodDates(period);
  const first = FIRST_HOUR[dayAxis];
  const at = (date: PlainDate, hours: number) => instantInZone(date, (first + hours) * 60, timeZone);
  const hourTick = (hours: number) => ({ at: at(dates.end, hours), date: dates.end, hour: clockHour(first + hours) });
  const ticks =
    period.length === 'day'
      ? Array.from({ length: 9 }, (_, index) => hourTick(index * 3))
      : datesIn(dates).map((date) => ({ at: at(date, 12), date }));
  return { from: at(dates.start, 0), to: at(dates.end, 24), ticks };
}

function clockHour(hour: number): number {
  return hour < 0 ? hour + 24 : hour;
}
