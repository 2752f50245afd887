import { addDays, daysBetween, type PlainDate } from '../time/plain-date.ts';
import { dayCountOf, includesDate, overlapOf, type DateRange } from './date-range.ts';

/** A dose is named by its place in the schedule: 23:30 marked at 00:20 still belongs to the day before. */
export interface Dose {
  date: PlainDate;
  /** `HH:mm` on the patient's own clock. */
  time: string;
}

export interface MedicineSchedule {
  beginDate: PlainDate;
  durationDays: number;
  /** `HH:mm` on the patient's own clock. */
  times: readonly string[];
  taken?: readonly Dose[];
}

/** Keeps the end of a course that is written as endless inside the calendar. */
const LIFELONG_DAYS = 36_500;

/** A course whose length is not a positive number has no days. */
export function courseDates({ beginDate, durationDays }: MedicineSchedule): DateRange {
  const days = durationDays > 0 ? Math.min(Math.floor(durationDays), LIFELONG_DAYS) : 0;
  return { start: beginDate, end: addDays(beginDate, days - 1) };
}

/** 1 on the first day, and nothing outside the course. */
export function courseDayOf(course: MedicineSchedule, date: PlainDate): number | undefined {
  return includesDate(courseDates(course), date) ? daysBetween(course.beginDate, date) + 1 : undefined;
}

export function countDoses(course: MedicineSchedule, range: DateRange): { planned: number; taken: number } {
  const days = overlapOf(courseDates(course), range);
  if (!days) return { planned: 0, taken: 0 };
  const scheduled = (course.taken ?? []).filter(
    ({ date, time }) => includesDate(days, date) && course.times.includes(time),
  );
  const distinct = new Set(scheduled.map(({ date, time }) => `${date} ${time}`));
  return { planned: dayCountOf(days) * course.times.length, taken: distinct.size };
}
