import {
  dateProblem,
  fieldMessages,
  formatDate,
  parseTypedDate,
  type DateLimits,
  type DateRange,
} from '@medcabinet/domain';
import { maskDate } from '../DateField/date-mask.ts';
import type { Notation } from '../DateField/DateEntry.tsx';

const DASH = ' – ';

/** A whole first date, whatever separates it from the second, and the rest. */
const HALVES = /^\s*(\d{1,2}\D\d{1,2}\D\d{4}|\d{4}-\d\d-\d\d|\d{8})(\D*)(.*)$/;

function halves(text: string) {
  const [, start = '', separator = '', end = ''] = HALVES.exec(text) ?? [];
  return { start, separator, end };
}

function mask(text: string) {
  const { start, separator, end } = halves(text);
  return separator || end ? maskDate(start) + DASH + maskDate(end) : maskDate(text);
}

function parse(text: string): DateRange | null {
  const parts = halves(text);
  const [start, end] = [parseTypedDate(parts.start), parseTypedDate(parts.end)];
  return start && end && start <= end ? { start, end } : null;
}

export function periodNotation(limits: DateLimits): Notation<DateRange> {
  return {
    placeholder: `дд.мм.гггг${DASH}дд.мм.гггг`,
    isLong: true,
    mask,
    parse,
    format: ({ start, end }) => formatDate(start) + DASH + formatDate(end),
    problem(text) {
      const { start, end } = halves(text);
      const problem = dateProblem(start, limits) ?? dateProblem(end, limits);
      if (problem === fieldMessages.incompleteDate) return fieldMessages.incompletePeriod;
      return problem ?? (parse(text) ? undefined : fieldMessages.reversedDates);
    },
  };
}
