import {
  addDays,
  REPORT_SECTIONS,
  reportPeriodProblem,
  type DateRange,
  type PlainDate,
  type ReportSection,
} from '@medcabinet/domain';

export const PRESETS = [
  { days: 7, label: '7 дней' },
  { days: 14, label: '14 дней' },
  { days: 30, label: '30 дней' },
  { days: 90, label: '90 дней' },
  { days: 365, label: 'Год' },
];

export interface ReportChoice {
  /** So many days up to today, or the patient's own dates, which are null while they are being typed. */
  period: number | DateRange | null;
  /** What is unticked, so that a section which fills up later is included. */
  without: readonly ReportSection[];
}

const USUAL_DAYS = 30;

export const USUAL_CHOICE: ReportChoice = { period: USUAL_DAYS, without: [] };

export const lastDays = (days: number, today: PlainDate): DateRange => ({
  start: addDays(today, 1 - days),
  end: today,
});

/** Nothing while the dates make no period that a report can have. */
export function periodOf({ period }: ReportChoice, today: PlainDate): DateRange | undefined {
  if (typeof period === 'number') return lastDays(period, today);
  return period && !reportPeriodProblem(period, today) ? period : undefined;
}

export function choiceIn(query: URLSearchParams, today: PlainDate): ReportChoice {
  const own = { start: query.get('from') ?? '', end: query.get('to') ?? '' };
  const days = PRESETS.find((preset) => String(preset.days) === query.get('days'))?.days ?? USUAL_DAYS;
  const without = query.get('without')?.split(',') ?? [];
  return {
    period: reportPeriodProblem(own, today) ? days : own,
    without: REPORT_SECTIONS.filter((section) => without.includes(section)),
  };
}

export function toQuery({ period, without }: ReportChoice): Record<string, string> {
  return {
    ...(typeof period === 'number' ? { days: String(period) } : period && { from: period.start, to: period.end }),
    ...(without.length > 0 && { without: without.join() }),
  };
}
