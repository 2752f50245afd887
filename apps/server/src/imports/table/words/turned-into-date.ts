import { plainWords } from './terms.ts';
import { MONTH_NAME, monthIn } from './written-date.ts';

const MONTH_AND_YEAR = new RegExp(`^${MONTH_NAME}[.-](\\d\\d)$`, 'u');
const DAY_AND_MONTH = new RegExp(`^(\\d\\d?)[.-]${MONTH_NAME}$`, 'u');
const FIRST_OF_MONTH = /^(?:01\.(\d\d)\.(?:19|20)([3-9]\d)|(?:19|20)([3-9]\d)-(\d\d)-01)$/;
const WHOLE_DATE = /^20[0-2]\d-(\d\d)-(\d\d)$/;

/**
 * What was typed where Russian Excel saw a date: 36.6 becomes «июн.36», 7.5 «07.май», and the time 8.30 «авг.30».
 * In a time the month that followed the dot had two digits.
 */
export function typedBeforeExcel(cell: string, kind: 'number' | 'time'): string | undefined {
  if (cell.length < 5) return undefined;
  const text = plainWords(cell);
  const [, dottedMonth, dottedYear, isoYear, isoMonth] = FIRST_OF_MONTH.exec(text) ?? [];
  const [, wholeMonth, wholeDay] = WHOLE_DATE.exec(text) ?? [];
  const year = MONTH_AND_YEAR.exec(text)?.[1] ?? dottedYear ?? isoYear;
  const day = DAY_AND_MONTH.exec(text)?.[1] ?? wholeDay;
  if (year === undefined && day === undefined) return undefined;
  const month = monthIn(text) ?? Number(dottedMonth ?? isoMonth ?? wholeMonth);
  if (kind === 'number') return `${Number(year ?? day)},${month}`;
  return year ? `${month}:${year}` : `${day}:${String(month).padStart(2, '0')}`;
}
