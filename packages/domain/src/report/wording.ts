import type { DateRange } from '../health/date-range.ts';
import type { PersonName } from '../people/names.ts';
import { formatDate } from '../time/date-wording.ts';

const MAX_NAME_LETTERS = 40;

/** `01.03.2027–10.03.2027`. With the year, since a document is read long after it was made. */
export const formatPeriod = ({ start, end }: DateRange) =>
  start === end ? formatDate(start) : `${formatDate(start)}–${formatDate(end)}`;

/** `Измерения, Демидова Анна, 10.03.2027.csv`. Of a name it keeps only what every file system takes. */
export function diaryFileName(title: string, { lastName, firstName }: PersonName, when: string, extension: string) {
  const words = `${lastName ?? ''} ${firstName ?? ''}`.normalize().match(/[\p{L}\p{N}-]+/gu) ?? [];
  const name = Array.from(words.join(' ')).slice(0, MAX_NAME_LETTERS).join('').trim();
  return `${[title, name, when].filter(Boolean).join(', ')}.${extension}`;
}
