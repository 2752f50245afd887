/** A calendar day as `YYYY-MM-DD`. It belongs to no zone, so a birth date reads the same everywhere. */
export type PlainDate = string;

const DAY_MS = 86_400_000;

export function utcMidnightOf(date: PlainDate): number {
  return Date.parse(`${date}T00:00:00Z`);
}

export function utcDateOf(instant: number): PlainDate {
  return new Date(instant).toISOString().slice(0, 10);
}

export function isPlainDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = utcMidnightOf(text);
  return !Number.isNaN(midnight) && utcDateOf(midnight) === text;
}

export function addDays(date: PlainDate, days: number): PlainDate {
  return utcDateOf(utcMidnightOf(date) + days * DAY_MS);
}

export function daysBetween(from: PlainDate, to: PlainDate): number {
  return (utcMidnightOf(to) - utcMidnightOf(from)) / DAY_MS;
}

/** 1 is Monday and 7 is Sunday. */
export function weekdayOf(date: PlainDate): number {
  return new Date(utcMidnightOf(date)).getUTCDay() || 7;
}

export function dateParts(date: PlainDate): { year: number; month: number; day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8, 10)) };
}
