import { isSameDose, type Course, type Dose } from '@medcabinet/domain';
import type { QueryClient } from '@tanstack/react-query';
import { coursesKey } from './queries.ts';

type Mark = Dose & { isTaken: boolean };

export function withMark(taken: readonly Dose[], { date, time, isTaken }: Mark): readonly Dose[] {
  return taken.filter((dose) => !isSameDose(dose, { date, time })).concat(isTaken ? { date, time } : []);
}

/** The mark stays on the screen even if the reading after it fails. */
export function showStoredMark(queries: QueryClient, personId: number, courseId: number, mark: Mark): void {
  queries.setQueryData<Course[]>(coursesKey(personId), (stored) =>
    stored?.map((course) => (course.id === courseId ? { ...course, taken: withMark(course.taken, mark) } : course)),
  );
}
