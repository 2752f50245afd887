import { formatDayMinute, parseDayMinute, type DateRange, type Schedule } from '@medcabinet/domain';

/** Times are kept as typed. `key` tells the rows apart while they are added and removed. */
export interface ShiftRow {
  key: string;
  weekday: number;
  start: string;
  end: string;
}

export interface AbsenceRow {
  key: string;
  days: DateRange | null;
}

export interface ScheduleForm {
  shifts: ShiftRow[];
  absences: AbsenceRow[];
}

export const toForm = ({ shifts, absences }: Schedule): ScheduleForm => ({
  shifts: shifts.map(({ weekday, startMinute, endMinute }) => ({
    key: `${weekday}-${startMinute}`,
    weekday,
    start: formatDayMinute(startMinute),
    end: formatDayMinute(endMinute),
  })),
  absences: absences.map((days, index) => ({ key: String(index), days })),
});

/** Every row keeps its index, by which problems are named. */
export const toSchedule = ({ shifts, absences }: ScheduleForm): Schedule => ({
  shifts: shifts.map(({ weekday, start, end }) => ({
    weekday,
    startMinute: parseDayMinute(start),
    // «До 00:00» means the end of the day.
    endMinute: parseDayMinute(end) === 0 ? parseDayMinute('24') : parseDayMinute(end),
  })),
  absences: absences.map(({ days }) => days ?? { start: '', end: '' }),
});
