import { addDays, dateParts, isPlainDate, type PlainDate } from '@medcabinet/domain';
import type { Findings } from '../findings.ts';
import { remembered } from '../remembered.ts';
import type { Season } from '../words/caption.ts';
import type { WrittenDate } from '../words/written-date.ts';
import { dateOrderOf, type DateParts, type OrderClues } from './date-order.ts';

/** A date in its place in the file. Rows with no date of their own share the one above. */
export interface DateInFile {
  written: WrittenDate;
  season: Season;
  /** For a row written past midnight under the date above. */
  daysLater?: number;
  /** Set by `settleDates`, if there is such a day. */
  date?: PlainDate;
}

interface Step extends DateParts {
  source: DateInFile;
}

const YEARS_OFFERED = 12;
/** In days. A longer jump from one row to the next is a step over New Year. */
const [SHORTEST_WRAP, SURE_WRAP] = [150, 270];

const dayOfYear = ({ day, month = 0 }: DateParts) => month * 30.5 + day;

/** 1 where the oldest row is first, and -1 where the newest is. */
function directionOf(steps: Step[]): number {
  const votes = steps.reduce((sum, step, at) => {
    const jump = dayOfYear(step) - dayOfYear(steps[at - 1] ?? step);
    return sum + Math.sign(Math.abs(jump) > SURE_WRAP ? -jump : jump);
  }, 0);
  return votes < 0 ? -1 : 1;
}

function yearsBetween(from: Step, to: Step, direction: number): number {
  const jump = dayOfYear(to) - dayOfYear(from);
  if (Math.abs(jump) > SURE_WRAP && (jump * direction < 0 || Math.abs(jump) > 335)) return -Math.sign(jump);
  return jump * direction < -SHORTEST_WRAP && to.source.season.year === undefined ? direction : 0;
}

/** A bare day takes its month from the title or from the row above. */
function fillMonths(steps: Step[]): void {
  for (const [at, step] of steps.entries()) {
    const above = steps[at - 1];
    if (step.month !== undefined) continue;
    if (above?.month === undefined || above.source.season !== step.source.season) step.month = step.source.season.month;
    else {
      const turn = above.day - step.day > 20 ? 1 : step.day - above.day > 26 ? -1 : 0;
      step.month = ((above.month + turn + 11) % 12) + 1;
    }
  }
}

function carryYears(steps: Step[], direction: number): void {
  for (const [at, step] of steps.entries()) {
    const above = steps[at - 1];
    const { season } = step.source;
    if (step.year !== undefined) continue;
    if (season.year !== undefined && season !== above?.source.season) step.year = season.year;
    else if (above?.year !== undefined) step.year = above.year + yearsBetween(above, step, direction);
  }
}

function askYear(steps: Step[], direction: number, today: PlainDate, findings: Findings): number {
  const now = dateParts(today);
  // The latest year of the first row that leaves no row in the future.
  let [ahead, latest] = [0, now.year];
  for (const [at, step] of steps.entries()) {
    ahead += yearsBetween(steps[at - 1] ?? step, step, direction);
    latest = Math.min(latest, now.year - ahead - (dayOfYear(step) > dayOfYear(now) ? 1 : 0));
  }
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => String(latest - back));
  const answer = findings.ask({
    id: 'year',
    text: `В датах нет года. К какому году относится первая запись, ${steps[0]?.source.written.text}?`,
    examples: steps.map(({ source }) => source.written.text),
    options: years.map((year) => ({ value: year, label: year })),
  });
  return Number(answer ?? latest);
}

function fillYears(steps: Step[], today: PlainDate, findings: Findings): void {
  const [first] = steps;
  if (!first || steps.every(({ year }) => year !== undefined)) return;
  const direction = directionOf(steps);
  const isTold = steps.some(({ year, source }) => year ?? source.season.year);
  if (isTold) findings.note('Где в дате нет года, он взят из заголовка или из соседних строк.');
  else first.year = askYear(steps, direction, today, findings);
  carryYears(steps, direction);
  carryYears(steps.toReversed(), -direction);
}

const existing = remembered((date) => (isPlainDate(date) ? date : undefined));

/** Gives each date its order, month and year. */
export function settleDates(dates: DateInFile[], clues: OrderClues, today: PlainDate, findings: Findings): void {
  const thisYear = dateParts(today).year;
  const ordered = dateOrderOf(
    dates.map(({ written }) => written),
    clues,
    thisYear,
    findings,
  );
  const steps = dates.map((source): Step => {
    const { day, month, year } = ordered(source.written);
    const century = year === undefined || year >= 100 ? 0 : year >= 70 ? 1900 : 2000;
    return { source, day, month, year: year === undefined ? undefined : century + year };
  });
  fillMonths(steps);
  const possible = steps.filter(({ day, month = 0 }) => day <= 31 && month >= 1 && month <= 12);
  fillYears(possible, today, findings);
  const twoDigits = (part = 0) => String(part).padStart(2, '0');
  for (const { source, day, month, year } of possible) {
    const date = existing(`${year}-${twoDigits(month)}-${twoDigits(day)}`);
    source.date = date && source.daysLater ? addDays(date, source.daysLater) : date;
  }
}
