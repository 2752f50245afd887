import { createHash } from 'node:crypto';
import type { Metric } from '@medcabinet/api/contract';
import { addDays, daysBetween, instantInZone, MOSCOW_ZONE, type Instant, type PlainDate } from '@medcabinet/domain';
import type { Database } from '../database/database.ts';
import { readings } from '../trackers/tables.ts';
import { demoSeed } from './tables.ts';

export const DIARY_DAYS = 366;

/** From −1 to 1, and always the same for the same day and name. */
const noise = (day: PlainDate, name: string) =>
  createHash('sha256')
    .update(day + name)
    .digest()
    .readInt8() / 128;

function morningOf(day: PlainDate): Record<Metric, Record<string, number>> {
  const season = Math.sin((2 * Math.PI * daysBetween('2000-01-01', day)) / 365.25);
  const around = (name: string, usual: number, spread: number, digits = 0) =>
    Number((usual + (spread * (season + 2 * noise(day, name))) / 3).toFixed(digits));
  return {
    'accurate-pressure': { high: around('high', 119, 10), low: around('low', 76, 7) },
    pulse: { value: around('pulse', 70, 9) },
    oxygen: { value: around('oxygen', 97.6, 1.6) },
    temperature: { value: around('temperature', 36.6, 0.3, 1) },
    weight: { value: around('weight', 64 + season, 0.5, 1) },
  };
}

/** Fills the days since the last start, but never more than a year of them. */
export async function topUpReadings(
  db: Database,
  { personId, lastReadingsDay }: typeof demoSeed.$inferSelect,
  today: PlainDate,
  now: Instant,
): Promise<void> {
  const length = Math.min(daysBetween(lastReadingsDay, today), DIARY_DAYS);
  if (length <= 0) return;
  const rows = Array.from({ length }, (_, index) => addDays(today, index + 1 - length)).flatMap((day) => {
    const takenAt = Math.min(now, instantInZone(day, 8 * 60 + Math.round(30 * noise(day, 'time')), MOSCOW_ZONE));
    return Object.entries(morningOf(day)).map(([metric, fields]) => ({
      personId,
      metric: metric as Metric,
      takenAt,
      fields,
    }));
  });
  await db.insert(readings).values(rows);
  await db.update(demoSeed).set({ lastReadingsDay: today });
}
