import { type DateRange, type PlainDate } from '@medcabinet/domain';

export function singleDay(date: PlainDate): DateRange {
  return { start: date, end: date };
}
