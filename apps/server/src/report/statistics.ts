import type { PlainDate } from '@medcabinet/domain';
import type { Slice, Spread } from './report-data.ts';

export type Field = 'first' | 'second';

export const countOf = (slices: Slice[], what: 'count' | 'raised' | 'lowered' = 'count') =>
  slices.reduce((sum, slice) => sum + slice[what], 0);

/** Every reading weighs the same, whichever slice it is in. */
export function spreadOf(slices: Slice[], field: Field = 'first'): (Spread & { mean: number }) | undefined {
  const spreads = slices.flatMap((slice) => slice[field] ?? []);
  if (spreads.length === 0) return undefined;
  const whole = spreads.reduce((one, other) => ({
    count: one.count + other.count,
    sum: one.sum + other.sum,
    min: Math.min(one.min, other.min),
    max: Math.max(one.max, other.max),
  }));
  return { ...whole, mean: whole.sum / whole.count };
}

export function byDay(slices: Slice[]): Map<PlainDate, Slice[]> {
  const days = new Map<PlainDate, Slice[]>();
  for (const slice of slices) days.set(slice.date, [...(days.get(slice.date) ?? []), slice]);
  return days;
}

/** The spread of the days' totals, over the days that have this field: a day with no entry is unknown, not zero. */
export function dailyTotals(slices: Slice[], field: Field = 'first') {
  const totals = [...byDay(slices).values()].flatMap((day) => spreadOf(day, field)?.sum ?? []);
  if (totals.length === 0) return undefined;
  const mean = totals.reduce((sum, total) => sum + total) / totals.length;
  return { mean, min: Math.min(...totals), max: Math.max(...totals) };
}
