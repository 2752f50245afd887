import type { PlainDate } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { onlyRow, type Database } from '../database/database.ts';
import { coursesWithMarks, toDayDoses } from '../medicines/courses.ts';

/** As the summary counts them. */
export async function dosesOfDay(db: Database, personId: number, day: PlainDate) {
  const { courses } = onlyRow(
    await db.select({ courses: coursesWithMarks(personId, day) }).from(sql`(select) as once`),
  );
  const { planned, taken } = toDayDoses(courses, day);
  return { planned, taken };
}
