import { coversSlot, scheduleProblems } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { shifts } from '../booking/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { refuseAny } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { lockSchedules } from './lock.ts';
import { readSchedule } from './read-schedule.ts';
import { absences } from './tables.ts';
import { openTasksOf, refuseForTasks } from './tasks-in-the-way.ts';

const ORPHANS =
  'Расписание не сохранено: эти записи оказались бы вне часов приёма. Предложите пациентам другое время или отмените записи.';

export const scheduleHandlers = {
  deskSchedule: ({ staff_id: id }, { db, now }) => readSchedule(db, id, now()),

  deskSaveSchedule: ({ staff_id: specialistId, ...schedule }, call) =>
    transact(call, async ({ db, now }) => {
      refuseAny(scheduleProblems(schedule));
      await lockSchedules(db);
      const orphans = (await openTasksOf(db, specialistId)).filter(
        ({ startsAt }) => startsAt !== null && startsAt > now && !coversSlot(schedule, startsAt),
      );
      refuseForTasks(orphans, ORPHANS);

      const own = <Row>(rows: Row[]) => rows.map((row) => ({ ...row, specialistId }));
      await db.delete(shifts).where(eq(shifts.specialistId, specialistId));
      await db.delete(absences).where(eq(absences.specialistId, specialistId));
      if (schedule.shifts.length > 0) await db.insert(shifts).values(own(schedule.shifts));
      if (schedule.absences.length > 0) await db.insert(absences).values(own(schedule.absences));
      return {};
    }),
} satisfies HttpHandlers;
