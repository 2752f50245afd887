import type { healthEvents } from '@medcabinet/api/contract';
import {
  COURSE_LIMITS,
  courseDates,
  courseProblems,
  dosesOn,
  historyAfter,
  lostMarkProblems,
  revisionProblems,
  TOO_MANY_COURSES,
  utcDateOf,
  type Instant,
  type PlainDate,
} from '@medcabinet/domain';
import { and, count, eq, max } from 'drizzle-orm';
import type { Call, Handlers } from '../calls/endpoint.ts';
import { invalid, Refusal, refuseAny } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { rescanDoses } from '../reminders/doses.ts';
import { courseOf, coursesOf } from './courses.ts';
import { medicineCourses, medicineTakes } from './tables.ts';
import { readDetails, toWireMedicine, toWireProblems } from './wire.ts';

const HOUR_MS = 3_600_000;

/** The latest day that it is anywhere on Earth. */
const latestDay = (now: Instant) => utcDateOf(now + 14 * HOUR_MS);

/** The patient's own day, if it was sent. It has to be today somewhere. */
function ownDay(today: PlainDate | undefined, { settings, now }: Call): PlainDate | undefined {
  if (!today || !settings.hasExtensions) return undefined;
  if (today >= utcDateOf(now() - 12 * HOUR_MS) && today <= latestDay(now())) return today;
  throw new Refusal(422, { message: 'На устройстве неверная дата. Поправьте её и повторите.' });
}

async function requireCourse(db: Database, personId: number, id: number) {
  const course = await courseOf(db, personId, id);
  if (!course) throw new Refusal(404, { message: 'Этого курса уже нет в дневнике.' });
  return course;
}

const medicinesOf = (clientId: number) => ({ clientId, module: 'MEDICINES' }) as const;

export const medicineHandlers = {
  medicineList: async ({ clientId }, { db, settings }) =>
    (await coursesOf(db, clientId)).map((course) => toWireMedicine(course, settings.hasExtensions)),

  medicineStore: (input, call) =>
    writeDiary(call, medicinesOf(input.clientId), async (transaction) => {
      const { db, now } = transaction;
      const details = { ...readDetails(input), portionType: input.portionType };
      refuseAny(toWireProblems(courseProblems(details, latestDay(now))));
      const { courses, lastColor } = onlyRow(
        await db
          .select({ courses: count(), lastColor: max(medicineCourses.colorIndex) })
          .from(medicineCourses)
          .where(eq(medicineCourses.personId, input.clientId)),
      );
      if (courses >= COURSE_LIMITS.courses) throw new Refusal(409, { message: TOO_MANY_COURSES });
      const course = { ...details, personId: input.clientId, colorIndex: (lastColor ?? -1) + 1 };
      await rescanDoses(transaction, input.clientId);
      return onlyRow(await db.insert(medicineCourses).values(course).returning({ id: medicineCourses.id }));
    }),

  medicineTake: ({ clientId, id, date, time, isTaken, today }, call) =>
    writeDiary(call, medicinesOf(clientId), async ({ db, now }) => {
      const dose = dosesOn(await requireCourse(db, clientId, id), date).find((each) => each.time === time);
      if (isTaken) {
        if (!dose) throw new Refusal(409, { message: 'Такого приёма нет в расписании курса.' });
        // A mark may have waited in an outbox since its day.
        const markedOn = today && today < utcDateOf(now) ? today : ownDay(today, call);
        if (date > (markedOn ?? latestDay(now))) throw invalid({ date: 'Этот день ещё не наступил' });
        await db.insert(medicineTakes).values({ courseId: id, date, time }).onConflictDoNothing();
      } else if (dose) {
        await db
          .delete(medicineTakes)
          .where(and(eq(medicineTakes.courseId, id), eq(medicineTakes.date, date), eq(medicineTakes.time, time)));
      }
      return {};
    }),

  medicineUpdate: (input, call) =>
    writeDiary(call, medicinesOf(input.clientId), async (transaction) => {
      const { db, now } = transaction;
      const stored = await requireCourse(db, input.clientId, input.id);
      const details = { ...readDetails(input), portionType: input.portionType ?? stored.portionType };
      const today = ownDay(input.today, call);
      refuseAny(toWireProblems(courseProblems(details, today ?? latestDay(now), stored)));
      // Without the patient's day there is no telling which days are past, so only the marks are guarded.
      refuseAny(toWireProblems(today ? revisionProblems(stored, details, today) : lostMarkProblems(stored, details)));

      const { earlier, stop } = today ? historyAfter(stored, details, today) : stored;
      const stopsNow = input.stopTime && courseDates(details).end === today && { date: today, time: input.stopTime };
      await db
        .update(medicineCourses)
        .set({ ...details, earlier, stop: stopsNow || stop || null })
        .where(eq(medicineCourses.id, stored.id));
      await rescanDoses(transaction, input.clientId);
      return {};
    }),

  medicineDelete: ({ clientId, id }, call) =>
    writeDiary(call, medicinesOf(clientId), async ({ db }) => {
      await db.delete(medicineCourses).where(and(eq(medicineCourses.id, id), eq(medicineCourses.personId, clientId)));
      return {};
    }),
} satisfies Partial<Handlers<typeof healthEvents>>;
