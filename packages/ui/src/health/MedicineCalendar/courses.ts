import {
  courseDates,
  formatCount,
  NBSP,
  overlapOf,
  type DateRange,
  type Dose,
  type EarlierTimes,
  type MedicineSchedule,
} from '@medcabinet/domain';
import { medicineColor } from './medicine-palette.ts';

export interface MedicineCourse extends MedicineSchedule {
  id: string;
  name: string;
  /** One dose, such as «1 таблетка». */
  portion?: string;
  /** What held before the course was changed, oldest first. */
  earlier?: readonly (EarlierTimes & { portion?: string })[];
  /** The course's place in the palette, which wraps after 32. Without it, its place in the list. */
  colorIndex?: number;
  /** Doses whose mark is being saved. They cannot be pressed again meanwhile. */
  pending?: readonly Dose[];
  /** Doses whose mark waits on the device for a connection. */
  unsent?: readonly Dose[];
  /** Why a mark was not saved. It stands under the doses of that day. */
  failures?: readonly (Dose & { message: string })[];
}

export interface PlacedCourse {
  course: MedicineCourse;
  dates: DateRange;
  color: string;
}

export function placeCourse(course: MedicineCourse, order = 0): PlacedCourse {
  return { course, dates: courseDates(course), color: medicineColor(course.colorIndex ?? order) };
}

export function coursesIn(placed: readonly PlacedCourse[], range: DateRange): PlacedCourse[] {
  return placed.filter(({ dates }) => overlapOf(dates, range));
}

export function formatRegimen({ portion, times }: Pick<MedicineCourse, 'portion' | 'times'>): string {
  return [portion, times.length > 0 && `${formatCount(times.length, ['раз', 'раза', 'раз'])} в${NBSP}день`]
    .filter(Boolean)
    .join(', ');
}

/** `1 таблетка, 2 раза в день: 08:00, 20:00` */
export function formatRegimenWithTimes(regimen: Pick<MedicineCourse, 'portion' | 'times'>): string {
  return [formatRegimen(regimen), regimen.times.toSorted().join(', ')].filter(Boolean).join(': ');
}
