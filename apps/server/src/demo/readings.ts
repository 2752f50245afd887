import { createHash } from 'node:crypto';
import {
  addDays,
  daysBetween,
  instantInZone,
  MOSCOW_ZONE,
  weekdayOf,
  type Instant,
  type PlainDate,
  type ReadingSource,
  type ReadingValues,
  type TrackerId,
} from '@medcabinet/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { persons } from '../profile/tables.ts';
import { readings, trackerTargets } from '../trackers/tables.ts';
import { demoSeed } from './tables.ts';

export const DIARY_DAYS = 366;

/** Only this many of the latest days get more than one reading of a metric, which keeps a start quick. */
const DETAILED_DAYS = 31;

type Entry = [metric: TrackerId, hour: number, fields: ReadingValues, source?: ReadingSource];

/** From −1 to 1, and always the same for the same day and name. */
const noise = (day: PlainDate, name: string) =>
  createHash('sha256')
    .update(day + name)
    .digest()
    .readInt8() / 128;

function entriesOf(day: PlainDate, isDetailed: boolean): Entry[] {
  const season = Math.sin((2 * Math.PI * daysBetween('2000-01-01', day)) / 365.25);
  const around = (name: string, usual: number, spread: number, digits = 0) =>
    Number((usual + (spread * (season + 2 * noise(day, name))) / 3).toFixed(digits));
  const isWeekend = weekdayOf(day) > 5;
  const steps = around('steps', isWeekend ? 9500 : 7200, 4200);
  const everyDay: Entry[] = [
    ['sleep', 7, { value: around('sleep', isWeekend ? 490 : 435, 70) }, 'device'],
    ['accurate-pressure', 8, { high: around('high', 119, 10), low: around('low', 76, 7) }],
    ['pulse', 8, { value: around('pulse', 70, 9) }],
    ['oxygen', 8, { value: around('oxygen', 97.6, 1.6) }],
    ['temperature', 8, { value: around('temperature', 36.6, 0.3, 1) }],
    ['weight', 8, { value: around('weight', 64 + season, 0.5, 1), height: 168 }],
    ['caffeine', 9, { value: 90 }],
    ['pressure', 10, { high: around('day high', 122, 10), low: around('day low', 78, 7) }, 'device'],
    ['water-balance', 9, { value: isDetailed ? 350 : 50 * around('water', 34, 10) }],
    ['activity', 11, { steps, minutes: Math.round(steps / 190) }, 'device'],
  ];
  const later = [13, 16, 19].flatMap((hour): Entry[] => [
    ['water-balance', hour, { value: noise(day, `water ${hour}`) > -0.2 ? 500 : 250 }],
    ['pressure', hour, { high: around(`high ${hour}`, 123, 12), low: around(`low ${hour}`, 78, 8) }, 'device'],
  ]);
  const tea: Entry = ['caffeine', 15, { value: noise(day, 'tea') > 0 ? 50 : 60 }];
  const evening: Entry = [
    'accurate-pressure',
    21,
    { high: around('evening high', 122, 9), low: around('evening low', 77, 7) },
  ];
  return isDetailed ? [...everyDay, ...later, tea, evening] : everyDay;
}

/** The child's weighings, and a cold that is over. */
const CHILD_ENTRIES: [daysAgo: number, ...Entry][] = [
  [180, 'weight', 9, { value: 21.2, height: 117 }],
  [90, 'weight', 9, { value: 21.9, height: 119 }],
  [6, 'weight', 9, { value: 22.4, height: 120 }],
  [4, 'temperature', 19, { value: 37.9 }],
  [3, 'temperature', 8, { value: 38.2 }],
  [3, 'pulse', 8, { value: 112 }],
  [3, 'oxygen', 8, { value: 97 }],
  [3, 'temperature', 20, { value: 37.6 }],
  [2, 'temperature', 8, { value: 37.1 }],
  [1, 'temperature', 8, { value: 36.7 }],
];

function toRow(personId: number, day: PlainDate, [metric, hour, fields, source = 'manual']: Entry) {
  const takenAt = instantInZone(day, hour * 60 + Math.round(30 * noise(day, 'time')), MOSCOW_ZONE);
  return { personId, metric, takenAt, fields, source };
}

/** What is planted once: the patient's targets and her child's few readings. */
export async function seedTrackers(db: Database, patient: { id: number; accountId: number }, today: PlainDate) {
  await db.insert(trackerTargets).values([
    { personId: patient.id, metric: 'weight', value: 62 },
    { personId: patient.id, metric: 'sleep', value: 450 },
    { personId: patient.id, metric: 'water-balance', value: 1800 },
  ]);
  const [child] = await db
    .select()
    .from(persons)
    .where(and(eq(persons.accountId, patient.accountId), eq(persons.isHolder, false)));
  if (!child) return;
  await db
    .insert(readings)
    .values(CHILD_ENTRIES.map(([daysAgo, ...entry]) => toRow(child.id, addDays(today, -daysAgo), entry)));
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
  const rows = Array.from({ length }, (_, index) => length - 1 - index).flatMap((daysAgo) => {
    const day = addDays(today, -daysAgo);
    const entries = entriesOf(day, daysAgo > 0 && daysAgo <= DETAILED_DAYS);
    // Today has one reading of each metric however early the start is, so that no page opens empty.
    return entries
      .map((entry) => toRow(personId, day, entry))
      .map((row) => ({ ...row, takenAt: Math.min(now, row.takenAt) }));
  });
  // One parameter in place of thousands, which the embedded database binds slowly.
  await db.execute(sql`
    insert into ${readings} (person_id, metric, taken_at, fields, source)
    select "personId", metric, to_timestamp("takenAt" / 1000), fields, source
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as planted ("personId" integer, metric text, "takenAt" double precision, fields jsonb, source text)`);
  await db.update(demoSeed).set({ lastReadingsDay: today });
}
