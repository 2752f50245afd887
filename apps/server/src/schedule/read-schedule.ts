import { dateInZone, includesDate, MOSCOW_ZONE, type Instant, type PlainDate, type Schedule } from '@medcabinet/domain';
import { and, eq, gte } from 'drizzle-orm';
import { shifts } from '../booking/tables.ts';
import type { Database } from '../database/database.ts';
import { absences } from './tables.ts';

const isNotOver = (now: Instant) => gte(absences.end, dateInZone(now, MOSCOW_ZONE));

export async function readSchedule(db: Database, specialistId: number, now: Instant): Promise<Schedule> {
  return {
    shifts: await db
      .select({ weekday: shifts.weekday, startMinute: shifts.startMinute, endMinute: shifts.endMinute })
      .from(shifts)
      .where(eq(shifts.specialistId, specialistId))
      .orderBy(shifts.weekday, shifts.startMinute),
    absences: await db
      .select({ start: absences.start, end: absences.end })
      .from(absences)
      .where(and(eq(absences.specialistId, specialistId), isNotOver(now)))
      .orderBy(absences.start),
  };
}

/** Gives the function that tells whether a specialist is away on a Moscow day, today or later. */
export async function readAbsences(db: Database, now: Instant) {
  const rows = await db.select().from(absences).where(isNotOver(now));
  return (id: number, day: PlainDate) => rows.some((row) => row.specialistId === id && includesDate(row, day));
}
