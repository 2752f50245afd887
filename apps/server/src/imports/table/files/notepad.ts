import type { Row } from '../sheet.ts';
import { termsIn } from '../words/terms.ts';
import { leadingDate } from '../words/written-date.ts';
import { parseTime } from '../words/written-time.ts';

const NUMBERING = /^(?:\d{1,3}[.)]|[-•*]) +(?=\d\d?[./ ]\S)/;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d| ?(?:шаг|мл|step|ml))/;
const HEADER = /^(?:дата|число|date)(?!\p{L})[ /и]*(?:(?:время|time)(?!\p{L}))?(\D*)$/iu;
const PERIOD = String.raw`(?:утр|дн[её]м|день|вечер|ноч|morning|afternoon|evening|night)\p{L}*`;
/** With a dot it is a time only if a value follows: 7.30 alone may be hours of sleep. */
const CLOCK = String.raw`(?:в |at )?(?:\d\d?:\d\d(?::\d\d)?|(?:[01]?\d|2[0-4])[.-][0-5]\d(?= .*\d)|\d\d?(?= утра| вечера| ?[ap]m))(?: ?[ap]m)?(?!\d)`;
const LEADING_TIME = new RegExp(`^(?:${PERIOD}[ ,:-]*(?:${CLOCK})?|${CLOCK}(?: ${PERIOD})?)`, 'iu');

function timeAndValues(text: string): [string, string] {
  const time = LEADING_TIME.exec(text)?.[0] ?? '';
  return [time, text.slice(time.length).replace(/^[ ,;:-]+/, '')];
}

export const datedLine = (line: string) => leadingDate(line.replace(NUMBERING, ''));

/** Lines of free text as rows of three cells: the date, the time and the rest. */
export function notepadRows(lines: Row[]): Row[] {
  let isUnderDate = false;
  return lines.map((row) => {
    const line = row.cells.join(' ');
    const header = HEADER.exec(line);
    if (header)
      return {
        ...row,
        cells: [...(/^date/i.test(line) ? ['Date', 'Time'] : ['Дата', 'Время']), header[1]?.trim() ?? ''],
      };
    const dated = datedLine(line);
    const [time, values] = timeAndValues(line.replace(/^[-•*] /, ''));
    const { year, month = 0 } = dated?.date ?? {};
    // Under a date on a line of its own, «8.05 120/80» begins with a time.
    const isTime = dated?.rest && year === undefined && time && parseTime(time) && (isUnderDate || month > 12);
    if (dated && !isTime) {
      isUnderDate = !dated.rest;
      return { ...row, cells: [dated.head, ...timeAndValues(dated.rest)] };
    }
    const isReading = (/^\d/.test(values) || termsIn(values)[0]?.quantity) && /\d/.test(values) && !YEAR.test(values);
    return { ...row, cells: time || isReading ? ['', time, values] : [line] };
  });
}
