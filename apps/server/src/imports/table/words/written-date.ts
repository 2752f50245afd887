import { remembered } from '../remembered.ts';
import { plainWords } from './terms.ts';
import { DAY_MS, parseTime, type WrittenTime } from './written-time.ts';

export interface WrittenDate {
  text: string;
  /** Where there is a `separator`, these are simply the first number and the second. */
  day: number;
  month?: number;
  /** It may have two digits. */
  year?: number;
  /** Of a date in digits whose order the rest of the file has to tell. */
  separator?: string;
}

export interface Moment {
  date: WrittenDate;
  time: WrittenTime;
}

const MONTHS = [
  'янв(?:ар[ьяе])?|jan(?:uary)?',
  'фев(?:р|рал[ьяе])?|feb(?:ruary)?',
  'мар(?:т[ае]?)?|mar(?:ch)?',
  'апр(?:ел[ьяе])?|apr(?:il)?',
  'ма[йяе]|may',
  'июн[ьяе]?|june?',
  'июл[ьяе]?|july?',
  'авг(?:уст[ае]?)?|aug(?:ust)?',
  'сен(?:т|тябр[ьяе])?|sep(?:t|tember)?',
  'окт(?:ябр[ьяе])?|oct(?:ober)?',
  'ноя(?:б|бр[ьяе])?|nov(?:ember)?',
  'дек(?:абр[ьяе])?|dec(?:ember)?',
];
const MONTH_PATTERNS = MONTHS.map((names) => new RegExp(`(?<!\\p{L})(?:${names})(?!\\p{L})`, 'u'));
const ROMAN_MONTHS = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');

export const MONTH_NAME = `(?:${MONTHS.join('|')})(?!\\p{L})`;

export function monthIn(text: string): number | undefined {
  const words = plainWords(text);
  return MONTH_PATTERNS.findIndex((pattern) => pattern.test(words)) + 1 || undefined;
}

const WEEKDAY =
  /(?<!\p{L})(?:понедельник|вторник|среда|четверг|пятница|суббота|воскресенье|пн|пнд|вт|ср|чт|пт|сб|вс|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)(?!\p{L})\.?/gu;

export const isWeekday = (text: string) => text !== '' && plainWords(text).replace(WEEKDAY, '') === '';

const LONG_YEAR = String.raw`(?:19|20)\d\d`;
/** After a space two digits may be an hour or a measurement, unless the cell ends or «г.» follows. */
const YEAR_AFTER_NAME = String.raw`(?:[ .,/-]{0,3}(?<year>${LONG_YEAR})|(?:[./-]|[.,]? '?(?=\d\d(?:$| ?г| \d\d?:)))(?<short>\d\d))?`;
const FORMS = [
  String.raw`(?<year>${LONG_YEAR})[-./ ](?<month>\d\d?|${MONTH_NAME})[-./ ](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th|-?го|-?е)?[ ./-]{0,2}(?:of )?(?<month>${MONTH_NAME})${YEAR_AFTER_NAME}`,
  String.raw`(?<day>\d\d?)[ ./](?<month>[ivx]{1,4})(?!\p{L})${YEAR_AFTER_NAME}`,
  String.raw`(?<month>${MONTH_NAME})\.?[ /-](?<day>\d\d?)(?:st|nd|rd|th)?${YEAR_AFTER_NAME}`,
  String.raw`(?<day>\d\d?) ?(?<separator>[-./,\\ ]) ?(?<month>\d\d?) ?[-./,\\ ] ?(?<year>${LONG_YEAR})`,
  String.raw`(?<day>\d\d?)(?<separator>[-./,\\])(?<month>\d\d?)\k<separator>(?<short>\d\d)`,
  String.raw`(?<day>\d\d?)(?<separator> )(?<month>\d\d) (?<short>\d\d)$`,
  String.raw`(?<year>${LONG_YEAR})(?<month>0[1-9]|1[0-2])(?<day>[0-3]\d)`,
  String.raw`(?<day>[0-3]\d)(?<month>[01]\d)(?<year>${LONG_YEAR})`,
  // 15,1 is left out: a spreadsheet makes it of 15,10 too.
  String.raw`(?<day>\d\d?)(?<separator>[-./\\]|,(?!1(?!\d)))(?<month>\d\d?)(?![-./,\\]\d)`,
].map((form) => new RegExp(`^${form}(?!\\d)\\.?(?: ?(?:года?|г)(?!\\p{L})\\.?)?`, 'u'));

function monthOf(text = ''): number {
  return /\d/.test(text) ? Number(text) : (monthIn(text) ?? ROMAN_MONTHS.indexOf(text) + 1);
}

/** The date that a text begins with, and the rest of the text in plain words. */
export function leadingDate(written: string): { date: WrittenDate; head: string; rest: string } | undefined {
  const text = plainWords(written)
    .replace(WEEKDAY, ' ')
    .replace(/\( *\)/, '')
    .replace(/^[ ,.-]+/, '')
    .replace(/ +/g, ' ')
    .trim();
  for (const form of FORMS) {
    const match = form.exec(text);
    if (!match?.groups) continue;
    const { day, month, short, year = short, separator } = match.groups;
    const date = { text: written, day: Number(day), month: monthOf(month), separator };
    const [less, more] = [Math.min(date.day, date.month), Math.max(date.day, date.month)];
    if (less < 1 || (year === undefined && (less > 12 || more > 31))) continue;
    const rest = text.slice(match[0].length).replace(/^(?:t(?=\d)|[ ,;:_-]+)/, '');
    return { date: { ...date, year: year === undefined ? undefined : Number(year) }, head: match[0], rest };
  }
  return undefined;
}

/** Day 0 of a spreadsheet, for every date after February 1900. */
export const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

function countedMoment(text: string): Moment | undefined {
  const count = Number(text.replace(',', '.'));
  const isSerial = /^[2-6]\d{4}(?:[.,]\d+)?$/.test(text);
  if (!isSerial && !/^1\d{9}(?:\d{3})?$/.test(text)) return undefined;
  const at = isSerial ? SERIAL_EPOCH + Math.round(count * 86_400) * 1000 : count * (text.length === 10 ? 1000 : 1);
  const day = new Date(at);
  return {
    date: { text, day: day.getUTCDate(), month: day.getUTCMonth() + 1, year: day.getUTCFullYear() },
    time: isSerial ? { clock: at % DAY_MS || undefined } : { clock: at % DAY_MS, zone: 0 },
  };
}

const TIME_FIRST = /^(\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|утро\p{L}*|вечер\p{L}*),? (.+)/iu;

/** A cell that is a date, with or without a time. */
export const parseMoment = remembered((text): Moment | undefined => {
  if (!/\d/.test(text)) return undefined;
  const found = leadingDate(text.replace(TIME_FIRST, '$2 $1'));
  if (!found) return countedMoment(text);
  // Zones are told by their capitals.
  const time = parseTime(
    found.rest && text.toLowerCase().endsWith(found.rest) ? text.slice(-found.rest.length) : found.rest,
  );
  return time && { date: found.date, time };
});

/** Also a bare day of the month, which means a date only in a column of dates. */
export function parseDateCell(text: string): Moment | undefined {
  const day = /^(\d\d?)(?:\.|-?е|-?го)?(?:,? \(?\p{L}{2,3}\)?)?$/u.exec(text)?.[1];
  return parseMoment(text) ?? (day ? { date: { text, day: Number(day) }, time: {} } : undefined);
}

/** Unlike 8.05 or 45000, it cannot be a time or a measurement. */
export function isSurelyDate(text: string): boolean {
  const date = parseMoment(text)?.date;
  return date !== undefined && !/^\d+(?:[.,/-]\d+)?$/.test(text);
}
