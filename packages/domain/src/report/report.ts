import type { HealthModule } from '../diary/modules.ts';
import { dayCountOf, formatDayCount, type DateRange } from '../health/date-range.ts';
import type { PersonName } from '../people/names.ts';
import type { TaskKind } from '../tasks/task.ts';
import { isPlainDate, type PlainDate } from '../time/plain-date.ts';
import type { Instant } from '../time/zones.ts';
import { diaryFileName, formatPeriod } from './wording.ts';

export const REPORT_SECTIONS = [
  'ACCURATE_PRESSURE',
  'PRESSURE',
  'PULSE',
  'OXYGEN',
  'TEMPERATURE',
  'WEIGHT',
  'SLEEP',
  'ACTIVITY',
  'WATER_BALANCE',
  'CAFFEINE',
  'MEDICINES',
  'ANALYZES',
  'MEDICAL_CARD',
] as const satisfies HealthModule[];

export type ReportSection = (typeof REPORT_SECTIONS)[number];

const REPORT_MAX_DAYS = 366;

export interface ReportRequest {
  personId: number;
  period: DateRange;
  timeZone: string;
  sections: readonly ReportSection[];
}

/** What a section would hold for a period. */
export interface SectionContents {
  section: ReportSection;
  /** Readings, courses, lab tests, or answers in the card. */
  count: number;
  /** Of the lab values, those outside their ranges. */
  flagged?: number;
}

/** An open consultation or question into which a report can be sent. */
export interface ReportChat {
  id: number;
  kind: TaskKind;
  serviceName: string;
  specialistName?: string;
  startsAt?: Instant;
}

export function reportPeriodProblem(period: DateRange, today: PlainDate): string | undefined {
  const { start, end } = period;
  if (!isPlainDate(start) || !isPlainDate(end)) return 'Такой даты нет';
  if (end < start) return 'Конец периода раньше его начала';
  if (start < '1970-01-02') return 'Таких давних записей в дневнике нет';
  if (end > today) return 'Период не может заканчиваться в будущем';
  if (dayCountOf(period) <= REPORT_MAX_DAYS) return undefined;
  return `В один отчёт входит не больше ${formatDayCount(REPORT_MAX_DAYS)}`;
}

export const reportFileName = (person: PersonName, period: DateRange) =>
  diaryFileName('Отчёт для врача', person, formatPeriod(period), 'pdf');
