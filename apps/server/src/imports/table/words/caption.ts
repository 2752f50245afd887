import { parseTypedDate, type PlainDate } from '@medcabinet/domain';
import { parseHeading } from './heading.ts';
import type { Quantity } from './quantities.ts';
import { plainWords } from './terms.ts';
import { RELATIVES } from './vocabulary.ts';
import { leadingDate, MONTH_NAME, monthIn } from './written-date.ts';

/** Whose rows these are, as far as the file says. */
export interface Owner {
  name?: string;
  birthDate?: PlainDate;
  sex?: 'male' | 'female';
}

/** The month or the year that a title gives to the rows below it. */
export interface Season {
  year?: number;
  month?: number;
}

export function parseSex(text: string): Owner['sex'] {
  if (/^(?:ж|жен\p{L}*|f|female|woman)(?!\p{L})/iu.test(text)) return 'female';
  return /^(?:м|муж\p{L}*|m|male|man)(?!\p{L})/iu.test(text) ? 'male' : undefined;
}

/** Only with a whole year, and in an order that is beyond doubt. */
export function parseBirthDate(text: string): PlainDate | undefined {
  const { day = 0, month = 0, year, separator } = leadingDate(text)?.date ?? {};
  if (separator === '/' && day <= 12 && month <= 12 && day !== month) return undefined;
  return parseTypedDate(`${day}.${month}.${year}`) ?? parseTypedDate(`${month}.${day}.${year}`) ?? undefined;
}

const BIRTH =
  /(?<!\p{L})(?:(?:дата|день|год) рожд\p{L}*|родил(?:ся|ась)|д\. ?р|д\/р|др(?=:? \d)|date of birth|birth ?date|birthday|dob|born)(?!\p{L})[ .:-]*(.*)|(\d\d?\.\d\d?\.\d{4}|\d\d? \p{L}+ \d{4}|\d{4}) ?(?:г\. ?р|г\/р|года рождения)/u;
const SEX = /(?<!\p{L})(?:пол|sex|gender)[ :-]+(.+)/u;
const NAME =
  /^(?:пациент(?:ка)?|ф\.? ?и\.? ?о\.?|имя|patient|name)[ :-]+(\p{L}[\p{L} .-]*?)(?= *(?:$|[,;(\d]|пол[ :]|дата|д\. ?р))/iu;

const RELATIVE_ALONE = new RegExp(`^(${RELATIVES})[:.]?$`, 'i');

export function ownerIn(caption: string): Owner | undefined {
  const text = plainWords(caption);
  const birth = BIRTH.exec(text);
  const birthDate = birth ? parseBirthDate(birth[1] ?? birth[2] ?? '') : undefined;
  const sex = parseSex(SEX.exec(text)?.[1] ?? '');
  const name = (NAME.exec(caption) ?? RELATIVE_ALONE.exec(caption))?.[1];
  if (!(birth && /\d/.test(birth[0])) && !sex && !name) return undefined;
  return { ...(name && { name }), ...(birthDate && { birthDate }), ...(sex && { sex }) };
}

const YEAR = /(?<![\d./-])(?:199|20\d)\d(?![\d/]|\.\d)/g;
const SEASON_ALONE = new RegExp(
  `^(?:${MONTH_NAME}[ .,-]*(?:(?:19|20)?\\d\\d)?|(?:199|20\\d)\\d|\\d\\d[./]20\\d\\d|20\\d\\d-\\d\\d)[ .]*(?:г|года?)?[.:]?$`,
  'u',
);

/** «Январь 2024», «2024 год», and nothing besides. «Jan 15» is a day. */
export const isSeason = (text: string) => SEASON_ALONE.test(plainWords(text)) && !/^[a-z]+\.? \d\d$/i.test(text);

export function seasonIn(caption: string): Season | undefined {
  const text = plainWords(caption).replace(BIRTH, '');
  if (isSeason(text)) {
    const digits = /^(\d\d)[./]|^\d{4}-(\d\d)/.exec(text);
    const year = /\d{4}/.exec(text)?.[0] ?? /\d\d/.exec(text)?.[0].padStart(4, '20');
    return { month: digits ? Number(digits[1] ?? digits[2]) : monthIn(text), year: year ? Number(year) : undefined };
  }
  // The day when a file was made says nothing of its rows.
  if (/выгру|экспорт|создан|сформирован|печат|export|generated|created|printed/.test(text)) return undefined;
  const months = text.match(new RegExp(`(?<!\\p{L})${MONTH_NAME}`, 'gu')) ?? [];
  const years = [...new Set(text.match(YEAR))];
  const isAboutDiary = months.length > 0 || /(?<!\p{L})за |год|\d ?г(?!\p{L})/u.test(text) || quantityIn(text);
  const year = years.length === 1 && isAboutDiary ? Number(years[0]) : undefined;
  const month = months.length === 1 && (year ?? /(?<!\p{L})за /u.test(text)) ? monthIn(text) : undefined;
  return (year ?? month) ? { year, month } : undefined;
}

/** What a title such as «Дневник температуры» says that the table is about. */
export function quantityIn(caption: string): Quantity | undefined {
  const { quantities, marks } = parseHeading(caption);
  return quantities.length === 1 && !marks.has('foreign') ? quantities[0] : undefined;
}
