import type { Findings } from '../findings.ts';
import type { WrittenDate } from '../words/written-date.ts';

type Order = 'day-first' | 'month-first' | 'year-first';

export type DateParts = Pick<WrittenDate, 'day' | 'month' | 'year'>;

export interface OrderClues {
  /** Of the columns of dates. */
  titles: string;
  isRussian: boolean;
}

const LABELS: Record<Order, string> = {
  'day-first': 'Сначала день',
  'month-first': 'Сначала месяц',
  'year-first': 'Сначала год',
};

function inOrder({ day, month = 0, year }: DateParts, order: Order): DateParts {
  if (order === 'year-first' && year !== undefined && year < 100) return { year: day, month, day: year };
  return order === 'month-first' ? { day: month, month: day, year } : { day, month, year };
}

function inWords({ day, month = 1, year }: DateParts): string {
  const words = new Date(Date.UTC(2000, month - 1, day)).toLocaleDateString('ru', {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return year === undefined ? words : `${words} ${year < 100 ? 2000 + year : year}`;
}

const isOpen = ({ day, month = 0 }: DateParts) => day <= 12 && month <= 12 && day !== month;

/** The orders that the dates with one separator leave possible. */
function possibleOrders(dates: WrittenDate[], isDayFirstByCustom: boolean, thisYear: number): Order[] {
  const dayFirst = dates.filter(({ day, month = 0 }) => day > 12 && month <= 12).length;
  const monthFirst = dates.filter(({ day, month = 0 }) => day <= 12 && month > 12).length;
  const distinct = (part: 'day' | 'year') => new Set(dates.map((date) => date[part])).size;
  // 24-01-15, 24-01-16: the first number changes less often than the last.
  const mayBeYearFirst =
    monthFirst === 0 &&
    dates.every(({ day, year = 0 }) => year >= 1 && year <= 31 && day <= thisYear % 100) &&
    (distinct('day') < distinct('year') || (dates[0]?.separator === '-' && distinct('day') === distinct('year')));
  const withYearFirst = (orders: Order[]): Order[] => (mayBeYearFirst ? [...orders, 'year-first'] : orders);
  if (isDayFirstByCustom ? monthFirst <= dayFirst : monthFirst === 0 && dayFirst > 0)
    return withYearFirst(['day-first']);
  if (!dates.some(isOpen)) return withYearFirst([monthFirst > dayFirst ? 'month-first' : 'day-first']);
  return dayFirst === 0 && monthFirst > (isDayFirstByCustom ? 1 : 0)
    ? ['month-first']
    : withYearFirst(['day-first', 'month-first']);
}

function chooseOrder(id: string, dates: WrittenDate[], orders: Order[], findings: Findings): Order {
  const [first = 'day-first', second] = orders;
  const doubtful = orders.includes('month-first') ? dates.filter(isOpen) : dates;
  const [example] = doubtful;
  if (!second || !example) return first;
  const answer = findings.ask({
    id,
    text: `Как читать дату ${example.text}?`,
    examples: doubtful.map(({ text }) => text),
    options: orders.map((value) => ({ value, label: `${LABELS[value]}: ${inWords(inOrder(example, value))}` })),
  });
  return orders.find((order) => order === answer) ?? first;
}

/** A spreadsheet set to another country turns 03/04 into a date its own way, and leaves 13/04 as text. */
function areConvertedSwapped(converted: WrittenDate[], slashed: WrittenDate[], findings: Findings): boolean {
  const isSuspect = slashed.length > 0 && !slashed.some(isOpen) && converted.every(({ day }) => day <= 12);
  const doubtful = isSuspect ? converted.filter(isOpen) : [];
  const [example] = doubtful;
  if (!example) return false;
  const answer = findings.ask({
    id: 'swapped-dates',
    text: 'Часть дат в таблице записана текстом. В остальных день и месяц могли поменяться местами. Какая дата верна?',
    examples: doubtful.map(({ text }) => text),
    options: [
      { value: 'kept', label: inWords(example) },
      { value: 'swapped', label: inWords(inOrder(example, 'month-first')) },
    ],
  });
  return answer === 'swapped';
}

/** Settles which number is the day, by all the file's dates or by asking. */
export function dateOrderOf(
  all: WrittenDate[],
  { titles, isRussian }: OrderClues,
  thisYear: number,
  findings: Findings,
) {
  const dates = [...new Set(all)];
  const isDotted = ({ separator }: WrittenDate) => separator !== undefined && '., '.includes(separator);
  const isConverted = ({ text }: WrittenDate) => /^\d{4}-/.test(text);
  const dotted = dates.filter(isDotted);
  const slashed = dates.filter((date) => date.separator && !isDotted(date));
  const titled = /(дд|dd)\W(?:мм|mm)|(?:мм|mm)\W(?:дд|dd)/i.exec(titles.replace(/(?:yy|гг)\W\S+/gi, ''));
  const orderOf = (id: string, some: WrittenDate[]): Order => {
    if (titled) return titled[1] ? 'day-first' : 'month-first';
    // Nobody who writes in Russian puts the month first with dots, so there it is a slip unless it is the rule.
    return chooseOrder(id, some, possibleOrders(some, isRussian && some === dotted, thisYear), findings);
  };
  const [dottedOrder, slashedOrder] = [orderOf('dotted-date-order', dotted), orderOf('date-order', slashed)];
  const example = dotted.find(isOpen);
  if (example && dotted.every(({ day }) => day <= 12) && dottedOrder === 'day-first') {
    findings.note(`В датах с точками первым прочитан день: ${example.text} — это ${inWords(example)}.`);
  }
  const isSwapped = areConvertedSwapped(dates.filter(isConverted), slashed, findings);
  return (date: WrittenDate): DateParts => {
    if (!date.separator) return isSwapped && isConverted(date) ? inOrder(date, 'month-first') : date;
    if (isDotted(date)) return inOrder(date, dottedOrder);
    const parts = inOrder(date, slashedOrder);
    // In a file of both orders, 01/15 still has one meaning.
    return (parts.month ?? 0) > 12 ? inOrder(parts, 'month-first') : parts;
  };
}
