import { courseDates, overlapOf, type DateRange, type Dose, type MedicineSchedule } from '@medcabinet/domain';
import { medicineColor } from './medicine-palette.ts';

export interface MedicineCourse extends MedicineSchedule {
  id: string;
  name: string;
  /** One dose, such as «1 таблетка». */
  portion?: string;
  /** Doses whose mark is being saved. They cannot be pressed again meanwhile. */
  pending?: readonly Dose[];
}

export interface PlacedCourse {
  course: MedicineCourse;
  dates: DateRange;
  color: string;
}

export function placeCourses(courses: readonly MedicineCourse[]): PlacedCourse[] {
  return courses.map((course, order) => ({ course, dates: courseDates(course), color: medicineColor(order) }));
}

export function coursesIn(placed: readonly PlacedCourse[], range: DateRange): PlacedCourse[] {
  return placed.filter(({ dates }) => overlapOf(dates, range));
}
