import { includesDate, type DateRange } from '../health/date-range.ts';
import { fieldMessages } from '../input/field-messages.ts';
import { isPlainDate, weekdayOf } from '../time/plain-date.ts';
import { dateInZone, instantInZone, MOSCOW_ZONE, type Instant } from '../time/zones.ts';

/** A stretch of a specialist's week, in minutes from Moscow midnight. Weekday 1 is Monday. */
export interface Shift {
  weekday: number;
  startMinute: number;
  endMinute: number;
}

export interface Schedule {
  shifts: Shift[];
  /** Moscow days on which no shift is worked. */
  absences: DateRange[];
}

export const SLOT_MINUTES = 30;
export const scheduleLimits = { shiftsPerDay: 6, absences: 50 } as const;

const DAY_MINUTES = 24 * 60;

/** Reads `9`, `9:30`, `09.30` and `0930`. Anything else is NaN. */
export function parseDayMinute(text: string): number {
  const [, hours, minutes = 0] = /^(\d{1,2})(?:[:.,\s-]?([0-5]\d))?$/.exec(text.trim()) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

/** The end of the day is `24:00`. */
export function formatDayMinute(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Every slot starts on one grid, so no edit can make a free slot overlap a booked one. */
function minuteProblem(minute: number): string | undefined {
  if (!(minute >= 0 && minute <= DAY_MINUTES)) return 'Введите время от 00:00 до 24:00';
  return minute % SLOT_MINUTES === 0 ? undefined : 'Приём длится полчаса: минуты могут быть 00 или 30';
}

function startProblem(shift: Shift, earlier: Shift[]): string | undefined {
  const sameDay = earlier.filter(({ weekday }) => weekday === shift.weekday);
  if (sameDay.length >= scheduleLimits.shiftsPerDay)
    return `Не больше ${scheduleLimits.shiftsPerDay} интервалов в день`;
  const other = sameDay.find((each) => each.startMinute < shift.endMinute && shift.startMinute < each.endMinute);
  return other && `Пересекается с ${formatDayMinute(other.startMinute)}–${formatDayMinute(other.endMinute)}`;
}

function endProblem({ startMinute, endMinute }: Shift): string | undefined {
  return endMinute <= startMinute ? 'Конец должен быть позже начала. Ночную смену разделите в 24:00' : undefined;
}

function absenceProblem({ start, end }: DateRange): string | undefined {
  if (![start, end].every((day) => isPlainDate(day) && day >= '1900')) return fieldMessages.noSuchDate;
  return end < start ? fieldMessages.reversedDates : undefined;
}

/** Messages under `shifts.N.start`, `shifts.N.end` and `absences.N`. */
export function scheduleProblems({ shifts, absences }: Schedule): Record<string, string> {
  const problems = [
    ...shifts.flatMap((shift, index) => [
      [`shifts.${index}.start`, minuteProblem(shift.startMinute) ?? startProblem(shift, shifts.slice(0, index))],
      [`shifts.${index}.end`, minuteProblem(shift.endMinute) ?? endProblem(shift)],
    ]),
    ...absences.map((absence, index) => [`absences.${index}`, absenceProblem(absence)]),
  ];
  return Object.fromEntries(problems.filter(([, problem]) => problem)) as Record<string, string>;
}

/** Whether the whole slot that starts then lies in working hours. */
export function coversSlot({ shifts, absences }: Schedule, startsAt: Instant): boolean {
  const day = dateInZone(startsAt, MOSCOW_ZONE);
  if (absences.some((absence) => includesDate(absence, day))) return false;
  const minute = (startsAt - instantInZone(day, 0, MOSCOW_ZONE)) / 60_000;
  return shifts.some(
    (shift) =>
      shift.weekday === weekdayOf(day) && shift.startMinute <= minute && minute + SLOT_MINUTES <= shift.endMinute,
  );
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Carries the days and absences that differ from `opened` over to `latest`, which someone else may have saved since. */
export function applyScheduleEdit(opened: Schedule, edited: Schedule, latest: Schedule): Schedule {
  const hoursOn = ({ shifts }: Schedule, day: number) =>
    shifts.filter(({ weekday }) => weekday === day).map((shift) => [shift.startMinute, shift.endMinute]);
  const isEdited = ({ weekday }: Shift) => !same(hoursOn(opened, weekday), hoursOn(edited, weekday));
  const has = ({ absences }: Schedule, { start, end }: DateRange) =>
    absences.some((each) => each.start === start && each.end === end);
  return {
    shifts: [...edited.shifts.filter(isEdited), ...latest.shifts.filter((shift) => !isEdited(shift))],
    absences: [
      ...edited.absences.filter((each) => has(latest, each) || !has(opened, each)),
      ...latest.absences.filter((each) => !has(opened, each) && !has(edited, each)),
    ],
  };
}
