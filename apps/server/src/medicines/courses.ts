import {
  countDoses,
  courseDayOf,
  dosesOn,
  sumDoses,
  type Course,
  type DayDoses,
  type Dose,
  type PlainDate,
} from '@medcabinet/domain';
import { and, eq, getTableColumns, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { rowsAsJson, type ValueOf } from '../database/as-json.ts';
import type { Database } from '../database/database.ts';
import { medicineCourses, medicineTakes } from './tables.ts';

async function readCourses(db: Database, which: SQL | undefined): Promise<Course[]> {
  const rows = await db.select().from(medicineCourses).where(which).orderBy(medicineCourses.id);
  const takes = await db
    .select(getTableColumns(medicineTakes))
    .from(medicineTakes)
    .innerJoin(medicineCourses, eq(medicineCourses.id, medicineTakes.courseId))
    .where(which)
    .orderBy(medicineTakes.date, medicineTakes.time);
  const taken = new Map(rows.map(({ id }): [number, Dose[]] => [id, []]));
  for (const { courseId, ...dose } of takes) taken.get(courseId)?.push(dose);
  return rows.map((row) => ({ ...row, stop: row.stop ?? undefined, taken: taken.get(row.id) ?? [] }));
}

const belongsTo = (personId: number | Placeholder) => eq(medicineCourses.personId, personId);

export const coursesOf = (db: Database, personId: number) => readCourses(db, belongsTo(personId));

export async function courseOf(db: Database, personId: number, id: number): Promise<Course | undefined> {
  return (await readCourses(db, and(belongsTo(personId), eq(medicineCourses.id, id))))[0];
}

/** A person's courses, with the marks of one day alone. */
export function coursesWithMarks(personId: number | Placeholder, day: PlainDate | Placeholder) {
  const { courseId, date, time } = medicineTakes;
  const taken = rowsAsJson(
    { date, time },
    sql`from ${medicineTakes} where ${and(eq(courseId, medicineCourses.id), eq(date, day))}`,
  );
  return rowsAsJson(
    { ...getTableColumns(medicineCourses), taken },
    sql`from ${medicineCourses} where ${belongsTo(personId)}`,
  );
}

/** All the doses of the patient's own day, how many of them are marked as taken, and the first that is not. */
export function toDayDoses(rows: ValueOf<typeof coursesWithMarks>, day: PlainDate): DayDoses {
  const courses = rows
    .map((row) => ({ ...row, stop: row.stop ?? undefined }))
    .filter((course) => courseDayOf(course, day));
  const doses = courses.flatMap((course) => dosesOn(course, day));
  const [nextTime] = doses.flatMap(({ time, isTaken }) => (isTaken ? [] : time)).sort();
  return { ...sumDoses(courses.map((course) => countDoses(course, { start: day, end: day }))), nextTime };
}
