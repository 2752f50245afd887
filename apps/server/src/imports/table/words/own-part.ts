import { RELATIVES } from './vocabulary.ts';

const PRESSURE = String.raw`\d{2,3} ?(?:/|на) ?\d{2,3}`;
const TWO_PRESSURES = new RegExp(`${PRESSURE}\\D.*?${PRESSURE}`);
const OF_RELATIVE = new RegExp(`(?<!\\p{L})(?:${RELATIVES}|у (?:мужа|жены|мамы|папы))[ :-]+${PRESSURE}`, 'iu');
const RETOLD = new RegExp(
  `(?<!\\p{L})(?:(?:поза)?вчера|держать|не выше|не ниже|yesterday|keep (?:below|under))(?!\\p{L})[^\\d]*${PRESSURE}.*`,
  'iu',
);

/** What a cell of free text says of its own person and day, and why the rest is left out. */
export function ownPartOf(cell: string): { text: string; problem?: string } {
  if (OF_RELATIVE.test(cell) && TWO_PRESSURES.test(cell))
    return { text: '', problem: 'В строке давление нескольких людей. Оставьте в файле только одного' };
  const text = cell.replace(RETOLD, '');
  return text === cell ? { text } : { text, problem: 'Давление из заметки о другом дне или о норме' };
}
