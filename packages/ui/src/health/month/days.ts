import { formatCount, type DateRange, type PlainDate } from '@medcabinet/domain';

export function formatDays(count: number): string {
  return formatCount(count, ['день', 'дня', 'дней']);
}

export function singleDay(date: PlainDate): DateRange {
  return { start: date, end: date };
}
