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
  /** A course keeps one lane from its first day to its last, so it reads as one unbroken line. */
  lane: number;
}

export function placeCourses(courses: readonly MedicineCourse[]): PlacedCourse[] {
  const placed: PlacedCourse[] = [];
  courses.forEach((course, order) => {
    const dates = courseDates(course);
    const busy = new Set(placed.filter((other) => overlapOf(other.dates, dates)).map(({ lane }) => lane));
    let lane = 0;
    while (busy.has(lane)) lane++;
    placed.push({ course, dates, color: medicineColor(order), lane });
  });
  return placed;
}

export function coursesIn(placed: readonly PlacedCourse[], range: DateRange): PlacedCourse[] {
  return placed.filter(({ dates }) => overlapOf(dates, range));
}
