import { dateProblem, formatDate, parseTypedDate, type DateLimits, type PlainDate } from '@medcabinet/domain';
import { maskDate } from './date-mask.ts';
import type { Notation } from './DateEntry.tsx';

export function dateNotation(limits: DateLimits): Notation<PlainDate> {
  return {
    placeholder: 'дд.мм.гггг',
    mask: maskDate,
    parse: parseTypedDate,
    format: formatDate,
    problem: (text) => dateProblem(text, limits),
  };
}
