import {
  addDays,
  dateInZone,
  dosesOn,
  instantInZone,
  parseDayMinute,
  type Dose,
  type Instant,
} from '@medcabinet/domain';
import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { logFault } from '../log-fault.ts';
import { medicineCourses, medicineTakes } from '../medicines/tables.ts';
import { persons } from '../profile/tables.ts';
import type { Services } from '../services.ts';
import { settingsOf } from './stored-settings.ts';
import { notices, reminderSettings } from './tables.ts';
import { DAY_MS, DOSE_LIFETIME_MS } from './timing.ts';

const BATCH = 1000;

export const noLaterThan = (now: Instant) =>
  sql`least(${reminderSettings.dosesFrom}, ${new Date(now).toISOString()}::timestamptz)`;

/** Has the next scan look at the family's courses again. */
export async function rescanDoses({ db, now }: Transaction, personId: number): Promise<void> {
  const owner = db.select({ id: persons.accountId }).from(persons).where(eq(persons.id, personId));
  await db
    .update(reminderSettings)
    .set({ dosesFrom: noLaterThan(now) })
    .where(and(inArray(reminderSettings.accountId, owner), isNotNull(reminderSettings.dosesFrom)));
}

async function familyCourses(db: Database, accountId: number) {
  const rows = await db
    .select({ course: medicineCourses })
    .from(medicineCourses)
    .innerJoin(persons, eq(persons.id, medicineCourses.personId))
    .where(and(eq(persons.accountId, accountId), isNull(persons.removedAt)));
  return rows.map(({ course }) => ({ ...course, stop: course.stop ?? undefined }));
}

/** Whether anyone in the family has yet to mark a dose of this day and time. */
export async function isDoseAwaited(db: Database, accountId: number, { date, time }: Dose): Promise<boolean> {
  const ids = (await familyCourses(db, accountId))
    .filter((course) => dosesOn(course, date).some((dose) => dose.time === time))
    .map(({ id }) => id);
  const marks = and(inArray(medicineTakes.courseId, ids), eq(medicineTakes.date, date), eq(medicineTakes.time, time));
  return (await db.$count(medicineTakes, marks)) < ids.length;
}

async function queueForAccount({ db, now }: Transaction, accountId: number): Promise<void> {
  const isDue = and(eq(reminderSettings.accountId, accountId), lte(reminderSettings.dosesFrom, now));
  const [row] = await db.select().from(reminderSettings).where(isDue).for('update', { skipLocked: true });
  if (!row?.dosesFrom) return;
  const { timeZone } = await settingsOf(db, accountId);
  const courses = await familyCourses(db, accountId);
  const from = Math.max(row.dosesFrom, now - DOSE_LIFETIME_MS);
  let next = now + DAY_MS;

  for (const date of [-1, 0, 1].map((days) => addDays(dateInZone(now, timeZone), days))) {
    for (const time of new Set(courses.flatMap((course) => dosesOn(course, date).map((dose) => dose.time)))) {
      const at = instantInZone(date, parseDayMinute(time), timeZone);
      if (at > now) next = Math.min(next, at);
      if (at > now || at < from) continue;
      // Named by the clock's face, so that neither a repeated hour nor a journey west reminds of a dose twice.
      const names = { key: `dose:${date}T${time}`, batch: 'dose', topic: 'dose' } as const;
      const times = { urgency: 'now', dueAt: at, expiresAt: at + DOSE_LIFETIME_MS } as const;
      await db
        .insert(notices)
        .values({ accountId, subject: { about: 'dose', dose: { date, time } }, ...names, ...times })
        .onConflictDoNothing();
    }
  }
  await db.update(reminderSettings).set({ dosesFrom: next }).where(eq(reminderSettings.accountId, accountId));
}

export async function queueDoses(services: Services, signal?: AbortSignal): Promise<void> {
  const due = await services.db
    .select({ accountId: reminderSettings.accountId })
    .from(reminderSettings)
    .where(lte(reminderSettings.dosesFrom, services.now()))
    .orderBy(reminderSettings.dosesFrom)
    .limit(BATCH);
  for (const { accountId } of due) {
    if (signal?.aborted) return;
    await transact(services, (transaction) => queueForAccount(transaction, accountId)).catch((error: unknown) =>
      logFault('dose reminders', error),
    );
  }
}
