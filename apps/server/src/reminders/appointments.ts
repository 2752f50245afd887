import { OPEN_STATUSES, type Instant } from '@medcabinet/domain';
import { and, eq, gt, inArray, lte, notExists, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import { tasks } from '../tasks/tables.ts';
import { notices } from './tables.ts';
import { APPOINTMENT_REMINDERS } from './timing.ts';

const BATCH = 2000;

/** A condition on `tasks`: neither cancelled, ended nor waiting for its payment. */
export const isBooked = and(eq(tasks.kind, 'consultation'), inArray(tasks.status, OPEN_STATUSES));

export function unreminded(db: Database, now: Instant, reminder: (typeof APPOINTMENT_REMINDERS)[number]) {
  // With the time in it, so that a moved appointment is reminded of afresh.
  const key = sql<string>`concat('appointment:', ${tasks.id}, ':', extract(epoch from ${tasks.startsAt})::bigint, ':', ${reminder.name}::text)`;
  const isQueued = and(eq(notices.accountId, tasks.accountId), eq(notices.key, key));
  return db
    .select({ taskId: tasks.id, accountId: tasks.accountId, startsAt: tasks.startsAt, key })
    .from(tasks)
    .where(
      and(
        gt(tasks.startsAt, now + reminder.untilMs),
        lte(tasks.startsAt, now + reminder.fromMs),
        isBooked,
        // Whoever booked after the reminder's moment has only just seen the time.
        sql`${tasks.startsAt} - ${tasks.createdAt} >= make_interval(secs => ${reminder.fromMs / 1000})`,
        notExists(db.select({ id: notices.id }).from(notices).where(isQueued)),
      ),
    )
    .limit(BATCH);
}

export async function queueAppointments({ db, now }: Services): Promise<void> {
  for (const reminder of APPOINTMENT_REMINDERS) {
    const { untilMs, urgency } = reminder;
    const rows = (await unreminded(db, now(), reminder)).flatMap(({ taskId, startsAt, ...names }) => {
      if (startsAt === null) return [];
      const subject = { about: 'appointment', taskId, startsAt } as const;
      return { ...names, topic: subject.about, subject, urgency, dueAt: now(), expiresAt: startsAt - untilMs };
    });
    if (rows.length > 0) await db.insert(notices).values(rows).onConflictDoNothing();
  }
}
