import type { Quantity, Unit } from './quantities.ts';
import { plainWords } from './terms.ts';

export const toNumber = (digits: string) => Number(digits.replace(',', '.'));

/** Longer than this, a clock in a column of durations is a time of day. */
const MAX_CLOCK_HOURS = 16;

function withMinutes(text: string): string {
  const minutes = (hours: string, rest: string) => Number(hours) * 60 + Number(rest);
  return text
    .replace(
      /(\d\d?)[:.](\d\d) ?(?:-|до|to) ?(\d\d?)[:.](\d\d)/,
      (_, ...[h1, m1, h2, m2]: [string, string, string, string]) => {
        return `${h2}:${m2}; ${(minutes(h2, m2) - minutes(h1, m1) + 1440) % 1440} мин`;
      },
    )
    .replace(
      /(\d\d?) ?(?:ч|час\p{L}*|h|hrs?|hours?)\.? ?(\d\d?)(?!\d)(?: ?(?:м|m)\p{L}*)?/u,
      (_, hours: string, rest: string) => {
        return `${minutes(hours, rest)} мин`;
      },
    )
    .replace(
      /(?<=^|(?:сон|sleep):? )(\d\d?):([0-5]\d)(?::\d\d)?(?![;\d])(?: ?ч\p{L}*)?/u,
      (all, hours: string, rest: string) => (Number(hours) > MAX_CLOCK_HOURS ? all : `${minutes(hours, rest)} мин`),
    );
}

/** One spelling for the numbers that the expected quantities can have. */
export function spelled(cell: string, expected: Quantity[], units: Unit[]): string {
  const expects = (...some: Quantity[]) => some.some((quantity) => expected.includes(quantity));
  let text = plainWords(cell).replace(/(?<=\d)[оo]+(?!\p{L})|(?<=\d)[оo](?=\d)/gu, (letters) =>
    '0'.repeat(letters.length),
  );
  if (/^\d(?:[.,]\d+)?[eе][+-]?\d\d?$/.test(text)) return String(toNumber(text.replace('е', 'e')));
  if (expects('sleep', 'minutes') || /сон|sleep/.test(text)) text = withMinutes(text);
  if (expects('pressure')) text = text.replace(/^(\d{3}|[7-9]\d)[.,:](1\d\d|[3-9]\d)$/, '$1/$2');
  else if (expected.length === 1)
    text = text.replace(/^(\d+) ?([.,]) ?(\d+)$/, (all, a: string, _, b: string) =>
      b.length > 1 && all.includes(' ') ? all : `${a},${b}`,
    );
  if (expects('weight')) {
    text = text
      .replace(
        /(\d+) ?кг\.? (\d{1,3}) ?гр?(?!\p{L})/u,
        (_, kg: string, g: string) => `${Number(kg) + Number(g) / 1000} кг`,
      )
      .replace(
        /(\d+) ?st (\d+(?:\.\d)?)(?: ?lbs?)?/,
        (_, st: string, lb: string) => `${Number(st) * 14 + Number(lb)} lb`,
      );
  }
  text = text.replace(
    /(\d) ?(?:'|ft) ?(\d\d?)(?: ?(?:"|in))?(?!\d)/,
    (_, ft: string, inches: string) => `${Number(ft) * 12 + Number(inches)} in`,
  );
  const countsThousands = expects('steps') || (expects('water') && !units.includes('litre')) || units.includes('gram');
  const thousands = countsThousands
    ? /(?<![\d.,])[1-9]\d{0,2}(?:[ .,']\d{3})+(?!\d| ?[лl])/g
    : /(?<![\d.,/])[1-9]\d?[ ,]\d{3}(?= ?(?:шаг|step|мл|ml))|(?<=(?:шаг\p{L}*|steps):? )[1-9]\d?[ ,]\d{3}(?!\d)/gu;
  return text
    .replace(thousands, (digits) => digits.replace(/\D/g, ''))
    .replace(/(\d+(?:[.,]\d+)?) ?(?:тыс\p{L}*|k(?!\p{L}))/u, (_, count: string) =>
      String(Math.round(toNumber(count) * 1000)),
    )
    .replace(/(?<![\d.,/-])([01]?\d|2[0-3])[.-]([0-5]\d)(?=[ -]+\d{2,3} ?(?:[/\\]|на))/g, '$1:$2');
}
