import { quoted, type Findings } from '../findings.ts';
import { mostly, sampleOf, widthOf } from '../sheet.ts';
import { holdsPressure, plainNumber, readAmounts } from '../words/amounts.ts';
import { isSeason } from '../words/caption.ts';
import { isPlain, parseHeading, type Heading } from '../words/heading.ts';
import { isUsual, QUANTITIES, QUANTITY_IDS, type Quantity } from '../words/quantities.ts';
import { typedBeforeExcel } from '../words/turned-into-date.ts';
import { UNTRACKED, type Role } from '../words/vocabulary.ts';
import { isSurelyDate, monthIn, parseDateCell, parseMoment } from '../words/written-date.ts';
import { parseTime, periodIn } from '../words/written-time.ts';
import type { Block } from './blocks.ts';

export interface Column {
  index: number;
  heading: Heading;
  /** As a message names it. */
  name: string;
  /** For a question about it. */
  id: string;
  sample: string[];
  role?: Role;
  /** Present if it has measurements. Empty where each cell has to say what it holds. */
  quantities?: Quantity[];
}

const NO_HEADING = parseHeading('');
const LEAVE_OUT = 'none';
/** Lower than this, «Температура» may be the weather's. */
const COLDEST_BODY = 33;

/** «38,5 нурофен» is a number and a remark, and «2 таблетки» is no measurement. */
const REMARK_AFTER_NUMBER = /(?<=^\d{2,3}[.,]\d\d?)[ ,;(-]+\p{L}.*/u;

const numberIn = (cell: string) =>
  plainNumber(
    typedBeforeExcel(cell, 'number') ?? cell.replace(/(?<=\d) (?=\d{3}$)/, '').replace(REMARK_AFTER_NUMBER, ''),
  );

const numbersOf = ({ sample }: Column) => sample.flatMap((cell) => numberIn(cell) || []);

const isOpen = ({ role, quantities }: Column) => !role && !quantities;

/** Untitled, or titled only as «Утро», «Левая рука» or «Результат». */
const isUntitled = ({ heading }: Column) => isPlain(heading) && heading.quantities.length === 0;

const isClock = (cell: string) =>
  parseTime(cell)?.clock !== undefined && /\d:\d\d|^\d\d?[.-][0-5]\d$|утра|вечера|[ap]m$/i.test(cell);

function byTitle(column: Column, all: Column[]): Partial<Column> {
  const { role, quantities, marks } = column.heading;
  if (role === 'value' || role === 'metric' || role === 'unit') return {};
  if (role === 'remark' || role === 'aside') return { role };
  if (!role && quantities.length === 0 && UNTRACKED.test(column.heading.label)) return { role: 'remark' };
  if (role && mostly(column.sample, holdsPressure) && !mostly(column.sample, parseMoment)) return {};
  if (role === 'date' || role === 'day' || role === 'time') {
    // «Дата приёма врача» gives way to «Дата».
    const isRival = (other: Column) => other.heading.role === role && isPlain(other.heading);
    if (!isPlain(column.heading) && (role === 'time' || all.some(isRival))) return {};
    if (role === 'time') return { role: mostly(column.sample, isSurelyDate) ? 'date' : 'time' };
    if (role === 'date' && column.sample.some(parseDateCell)) return { role };
    const hasDate = all.some((other) => other.heading.role === 'date');
    return !hasDate && mostly(column.sample, parseDateCell) ? { role: 'date' } : {};
  }
  if (role) return isPlain(column.heading) ? { role } : {};
  // In openScale «water» is the share of water in the body.
  const isOfScales = all.some(({ heading }) => /fat|muscle|bone|жир|мышц/i.test(heading.label));
  const isBodyWater =
    quantities[0] === 'water' && isOfScales && mostly(numbersOf(column), (value) => value > 20 && value < 90);
  const isWeather =
    quantities.join() === 'temperature' &&
    !marks.has('body') &&
    mostly(
      column.sample,
      (cell) => parseFloat(cell) < COLDEST_BODY && !typedBeforeExcel(cell, 'number') && parseFloat(cell) !== 0,
    );
  if (isBodyWater) return { role: 'remark' };
  const isMistitled =
    !['pressure', 'high', 'low'].some((each) => quantities.includes(each as Quantity)) &&
    quantities.length === 1 &&
    mostly(column.sample, (cell) => /^\d+\/\d+$/.test(cell) && holdsPressure(cell) && parseInt(cell) >= 100);
  return quantities.length > 0 && isPlain(column.heading) && !isWeather && !isMistitled ? { quantities } : {};
}

function findDatesAndTimes(columns: Column[]): void {
  const open = () => columns.filter(isOpen);
  const has = (role: Role) => columns.some((column) => column.role === role);
  const untitled = () => open().filter(isUntitled);
  const dated = (test: (cell: string) => unknown, among: Column[]) =>
    among.filter(({ sample }) => mostly(sample, test));
  for (const column of dated(
    (cell) => monthIn(cell) && isSeason(cell) && !typedBeforeExcel(cell, 'number'),
    untitled(),
  ))
    column.role = 'month';
  if (!has('date')) {
    const sure = dated(isSurelyDate, open()).filter(
      ({ sample }) => !mostly(sample, (cell) => /^\D{3,4}[.-]\d\d$/.test(cell)),
    );
    const [first] = [...sure, ...dated(parseMoment, open()), ...dated(parseDateCell, untitled().slice(0, 1))];
    // Several are tables side by side.
    for (const column of first
      ? [
          first,
          ...sure
            .filter(isUntitled)
            .filter(
              ({ sample }) => !mostly(sample, (cell) => typedBeforeExcel(cell, 'number') && !/^\d{4}/.test(cell)),
            ),
        ]
      : [])
      column.role = 'date';
  }
  for (const column of untitled()) {
    const isTime = (cell: string) => isClock(cell) || (!/\d/.test(cell) && periodIn(cell));
    const next = columns.find(({ index }) => index > column.index);
    const mayBeSleep =
      !next && column.sample.every((cell) => parseFloat(cell) < 13) && !columns.some(({ quantities }) => quantities);
    // Under «Утро» a clock may be hours of sleep, but words under «AM/PM» can only say when.
    const isUnderPeriod = column.heading.periods.length > 0 && column.sample.some((cell) => /\d/.test(cell));
    if (!mostly(column.sample, isTime) || mayBeSleep || isUnderPeriod) continue;
    column.role = column.sample.some(isClock) ? 'time' : 'period';
  }
}

function findPressures(columns: Column[], subject: Quantity | undefined): void {
  for (const [at, column] of columns.entries()) {
    const isUnnamed = isOpen(column) && isUntitled(column);
    const saysItself = (cell: string) => readAmounts(cell, []).amounts.length > 0;
    const isPressure = column.quantities?.[0] === 'pressure';
    if (isUnnamed && column.sample.some(saysItself) && !mostly(column.sample, plainNumber)) column.quantities = [];
    const next = columns[at + 1];
    if (!next || !(isPressure || (isUnnamed && subject === 'pressure'))) continue;
    // «Давление» over two columns.
    const isSameTitle = next.quantities?.join() === 'pressure' || (isOpen(next) && isUntitled(next));
    const [highs, lows] = [numbersOf(column), numbersOf(next)];
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
    if (
      isSameTitle &&
      mostly(column.sample, plainNumber) &&
      mean(highs) - mean(lows) >= 20 &&
      mostly(lows, (low) => isUsual('low', low))
    ) {
      [column.quantities, next.quantities] = [['high'], ['low']];
    }
  }
}

function askAbout(column: Column, choices: Quantity[], findings: Findings): void {
  if (choices.length === 0) return;
  const answer = findings.ask({
    id: column.id,
    text: `Что записано в столбце ${column.name}?`,
    examples: column.sample,
    options: [
      ...choices.map((value) => ({
        value,
        label: value === 'temperature' ? 'Температура тела' : QUANTITIES[value].title,
      })),
      { value: LEAVE_OUT, label: 'Другое, не загружать' },
    ],
  });
  const chosen = choices.find((choice) => choice === answer);
  if (chosen) column.quantities = column.heading.quantities[0] === chosen ? column.heading.quantities : [chosen];
  else if (!answer) column.role = 'aside';
}

function choicesFor(column: Column): Quantity[] {
  if (mostly(column.sample, holdsPressure)) return ['pressure'];
  if (mostly(column.sample, isClock)) return ['sleep', 'minutes'];
  const numbers = numbersOf(column);
  const isCounter = numbers.length > 1 && numbers.every((value, at) => value === at + 1);
  if (isCounter || numbers.length < column.sample.filter((cell) => plainNumber(cell) !== 0).length / 2) return [];
  const fits = (quantity: Quantity) => mostly(numbers, (value) => isUsual(quantity, value));
  return QUANTITY_IDS.filter((quantity) => quantity !== 'pressure' && fits(quantity));
}

/** What each column with any cells holds: by its title, then by its cells, and then by asking. */
export function columnsOf({ sheet, headings, rows, subject }: Block, findings: Findings): Column[] {
  const titled = Array.from({ length: widthOf(rows) }, (_, index): Column => {
    const heading = headings[index] ?? NO_HEADING;
    const name = heading.label ? quoted(heading.label) : `№\u00A0${index + 1}`;
    const id = [`column-${index + 1}`, sheet.name, heading.label.slice(0, 40)].filter(Boolean).join(':');
    return {
      index,
      heading,
      id,
      name: sheet.name ? `${name} на листе ${quoted(sheet.name)}` : name,
      sample: sampleOf(rows, index),
    };
  }).filter(({ sample }) => sample.length > 0);
  const columns = titled.map((column) => ({ ...column, ...byTitle(column, titled) }));
  findDatesAndTimes(columns);
  if (!columns.some(({ role }) => role === 'date')) return columns;
  findPressures(columns, subject);

  const hasMeasurements = columns.some(({ quantities }) => quantities);
  for (const column of columns.filter(isOpen)) {
    const { quantities, marks } = column.heading;
    const choices = choicesFor(column);
    if (marks.has('foreign')) {
      if (!hasMeasurements && quantities.length > 0)
        askAbout(
          column,
          choices.filter((each) => quantities.includes(each)),
          findings,
        );
    } else if (quantities.length > 0) {
      const isNumeric = mostly(column.sample, (cell) => /^[-+]?\d/.test(cell));
      askAbout(
        column,
        isNumeric ? [...new Set([...quantities.slice(0, 1), ...choices.filter((each) => each === 'pressure')])] : [],
        findings,
      );
    } else if (isUntitled(column) && subject && choices.includes(subject) && !hasMeasurements)
      column.quantities = [subject];
    else if (isUntitled(column) || !hasMeasurements || choices[0] === 'pressure') askAbout(column, choices, findings);
  }
  for (const { role, quantities, name } of columns)
    if (!quantities && (!role || role === 'remark')) findings.leaveColumn(name);
  return columns;
}
