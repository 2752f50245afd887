import type { Findings } from '../findings.ts';
import { cellAt, mostly, sampleOf, type Row } from '../sheet.ts';
import { plainNumber } from '../words/amounts.ts';
import { namesDates, parseHeading, type Heading } from '../words/heading.ts';
import { isUsual, type Quantity } from '../words/quantities.ts';
import { isSurelyDate, parseMoment } from '../words/written-date.ts';
import type { Block } from './blocks.ts';

const WITH_FRACTIONS: (Quantity | undefined)[] = ['weight', 'height', 'temperature', 'sleep', 'water', 'oxygen'];
const MAX_CUTS = 8;
const MAX_TRIES = 2000;

const PROBLEM = 'В строке лишние запятые, и неясно, где какое число. Сохраните файл с точкой с запятой или как xlsx';

/** The two cells as one, if the column can hold it. */
function joined(heading: Heading | undefined, left = '', right = ''): string | undefined {
  if (!heading || !left || !right) return undefined;
  if (namesDates(heading)) return isSurelyDate(`${left}, ${right}`) ? `${left}, ${right}` : undefined;
  if (heading.role || !/^-?\d+$/.test(left)) return undefined;
  const [quantity] = heading.quantities;
  if ((quantity === 'steps' || quantity === 'water') && /^\d{3}$/.test(right)) return `${left},${right}`;
  const mayHaveFraction = !quantity || WITH_FRACTIONS.includes(quantity);
  return mayHaveFraction && /^\d{1,3}(?!\d)[^\d/]*$/.test(right) ? `${left},${right}` : undefined;
}

function fits({ quantities: [quantity], role, marks }: Heading, cell: string): boolean {
  const value = plainNumber(cell);
  if (role === 'remark') return !/^\d\d?$/.test(cell);
  if (!quantity || !value || marks.has('foreign') || /^\d+,\d{3}$/.test(cell)) return true;
  return (isUsual(quantity, value) && !(quantity === 'steps' && value < 10)) || (quantity === 'weight' && value > 200);
}

/** Every way to make so many joins that each cell fits its column. */
function mendings(cells: string[], headings: Heading[], joins: number): string[][] {
  const found: string[][] = [];
  let tries = 0;
  function search(done: string[], at: number, left: number) {
    const heading = headings[done.length];
    if ((tries += 1) > MAX_TRIES) return;
    if (!heading || at >= cells.length) {
      if (left === 0) found.push([...done, ...cells.slice(at)]);
      return;
    }
    const [cell = '', whole] = [cells[at], left > 0 ? joined(heading, cells[at], cells[at + 1]) : undefined];
    if (whole && fits(heading, whole)) search([...done, whole], at + 2, left - 1);
    if (fits(heading, cell)) search([...done, cell], at + 1, left);
  }
  search([], 0, joins);
  return tries > MAX_TRIES ? [] : found;
}

function mend(row: Row, headings: Heading[]): boolean {
  const { cells } = row;
  const excess = Math.max(0, cells.length - headings.length);
  const isCut = cells.some((cell, at) => joined(headings[at], cell, cells[at + 1]));
  if (!isCut || (excess === 0 && headings.every((heading, at) => fits(heading, cellAt(row, at))))) return false;
  // What spills over may also be a remark with commas, and a short row may hide a cut.
  const counts =
    excess > 0
      ? Array.from({ length: Math.min(excess, MAX_CUTS) + 1 }, (_, less) => Math.min(excess, MAX_CUTS) - less)
      : [1];
  for (const joins of counts) {
    const whole = (mended: string[]) => !mended.slice(headings.length).some((cell) => plainNumber(cell) !== undefined);
    const [only, another] = mendings(cells, headings, joins).filter(whole);
    if (another) break;
    if (!only) continue;
    row.cells = only;
    return joins > 0;
  }
  if (excess > 0) row.problem = PROBLEM;
  return false;
}

/** With no header, a column of lone digits after a column of whole numbers is their fractions. */
function mendUntitled(rows: Row[]): boolean {
  let isMended = false;
  for (let at = 1; rows.some(({ cells }) => cells.length > at + 1); at += 1) {
    const isWhole = mostly(sampleOf(rows, at), (cell) => /^\d{2,3}$/.test(cell));
    const tails = sampleOf(rows, at + 1);
    if (!isWhole || !mostly(tails, (cell) => /^\d$/.test(cell))) continue;
    for (const { cells } of rows) {
      if (/^\d+,\d\d?$/.test(`${cells[at]},${cells[at + 1]}`)) cells.splice(at, 2, `${cells[at]},${cells[at + 1]}`);
    }
    isMended = true;
  }
  return isMended;
}

/** «Вес, кг» cut in two. */
function withWholeTitles(headings: Heading[]): Heading[] {
  const whole: Heading[] = [];
  for (const heading of headings) {
    const last = whole.at(-1);
    const isUnit =
      heading.units.length > 0 &&
      /^[\p{Ll}°%]/u.test(heading.label) &&
      last?.units.length === 0 &&
      last.quantities.length > 0;
    const together = parseHeading(`${last?.label}, ${heading.label}`);
    if (isUnit && together.quantities.join() === last.quantities.join() && !together.marks.has('foreign')) {
      whole.splice(-1, 1, together);
    } else whole.push(heading);
  }
  return whole;
}

/** Joins what unquoted commas have cut: 72,5 and «Jan 15, 2024». */
export function withWholeNumbers(block: Block, findings: Findings): Block {
  if (!block.sheet.isSplitAtCommas) return block;
  const headings = withWholeTitles(block.headings);
  const isMended =
    headings.length === 0
      ? mendUntitled(block.rows.filter((row) => row.cells.some((cell) => parseMoment(cell))))
      : block.rows.filter((row) => mend(row, headings)).length > 0;
  if (isMended)
    findings.note('Запятая в файле разделяет и столбцы, и части чисел. Такие числа, как 72,5, собраны обратно.');
  return { ...block, headings };
}
