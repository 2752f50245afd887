import { cellAt, filledCells, widthOf, type Row } from '../sheet.ts';
import { holdsPressure } from '../words/amounts.ts';
import { isSeason, ownerIn } from '../words/caption.ts';
import { isPlain, isUnderstood, namesDates, parseHeading, type Heading } from '../words/heading.ts';
import { isSurelyDate } from '../words/written-date.ts';

const MAX_ROWS_AROUND = 2;

/** The number of a measurement, a year and a clock can be titles. */
const isValue = (cell: string) =>
  /^\d/.test(cell) &&
  !isSeason(cell) &&
  !/^\d$|^\d\d?[:.-][03]0(?::00)?$/.test(cell) &&
  (/^[\d\s.,/\\-]+$/.test(cell) || holdsPressure(cell));

export const hasValues = ({ cells }: Row) => cells.some((cell) => isValue(cell) || isSurelyDate(cell));

const headingsOf = (row: Row) => filledCells(row).map(parseHeading);

const isAboutOwner = (row: Row) => ownerIn(filledCells(row).join(' ')) !== undefined;

/** A header among rows of measurements has to be plainer than the first, or a remark would pass for one. */
export function isMainHeaderRow(row: Row, isFirst: boolean): boolean {
  if (hasValues(row)) return false;
  const headings = headingsOf(row);
  const understood = headings.filter(isUnderstood);
  if (headings.some(namesDates)) return headings.length > 1 && (isFirst || understood.length > 1);
  if (isAboutOwner(row)) return false;
  const quantities = new Set(understood.flatMap((heading) => heading.quantities));
  if (!isFirst)
    return (
      quantities.size > 1 && understood.length > 1 && !row.cells.some((cell) => /^\d+$/.test(cell) && !isSeason(cell))
    );
  const named = understood.filter(({ role, periods }) => !role || periods.length > 0 || role === 'value');
  return named.length > 0 && (headings.length > 1 || !row.cells[0]);
}

const isNumbering = (row: Row) =>
  filledCells(row).length > 2 && filledCells(row).every((cell, index) => cell === String(index + 1));

/** The rows from `from` to `to` that make one header with the main one: groups above it, sub-titles and units below. */
export function headerSpan(rows: Row[], main: number, firstFree: number): { from: number; to: number } {
  const dateColumn = Math.max(0, rows[main]?.cells.map(parseHeading).findIndex(namesDates) ?? 0);
  function isGroups(row: Row | undefined) {
    if (!row || hasValues(row) || cellAt(row, dateColumn) || isAboutOwner(row)) return false;
    const headings = headingsOf(row);
    return (
      headings.length > 1 ||
      headings.every(({ label }) => isPlain(parseHeading(label)) && !/дневник|журнал/i.test(label))
    );
  }
  function isSubtitles(row: Row | undefined) {
    if (!row || isNumbering(row)) return Boolean(row);
    const corner = parseHeading(cellAt(row, dateColumn));
    if (hasValues(row) || /\d/.test(corner.label) || !isPlain(corner) || corner.periods.length > 0) return false;
    const headings = headingsOf(row);
    const plain = headings.filter(isPlain);
    return plain.length > 1 || plain.some(({ units }) => units.length > 0) || (headings.length > 1 && !corner.label);
  }
  let [from, to] = [main, main];
  while (from > firstFree && main - from < MAX_ROWS_AROUND && isGroups(rows[from - 1])) from -= 1;
  while (to - main <= MAX_ROWS_AROUND && isSubtitles(rows[to + 1])) to += 1;
  return { from, to };
}

/** «Утро» typed over the middle of its columns belongs to the first of them. */
function movedToGroupStarts(groups: string[], below: string[]): string[] {
  const [first = 0, second] = groups.flatMap((label, index) =>
    parseHeading(label).periods.length > 0 && below[index] ? [index] : [],
  );
  if (second === undefined || below[first] !== below[second]) return groups;
  let shift = 0;
  const canMove = (at: number) => !groups[at] && below[at] && below[at] === below[at + second - first];
  while (shift < second - first - 1 && canMove(first - shift - 1)) shift += 1;
  const moved = [...groups];
  for (let at = first; shift > 0 && at < groups.length; at += second - first) {
    if (!moved[at - shift]) moved.splice(at - shift, shift + 1, groups[at] ?? '', ...Array<string>(shift).fill(''));
  }
  return moved;
}

/** Beside «Утро», «День» is a part of the day. */
function withAfternoon(labels: string[]): string[] {
  const morning = labels.findIndex((label) => parseHeading(label).periods.includes('morning'));
  return labels.map((label, at) =>
    morning >= 0 && at > morning ? label.replace(/(?<!за |в )(?:день|\bday\b)(?! нед| of)/i, 'днём') : label,
  );
}

function combined(parts: string[]): Heading {
  const whole = parseHeading([...new Set(parts)].join(' '));
  const own = parts.map(parseHeading).findLast(({ role, quantities }) => role ?? quantities.length > 0);
  if (own?.role) return { ...own, label: whole.label, periods: whole.periods, clock: whole.clock };
  // A row of units names no quantity where the title has.
  const named = own && own.units.length > 0 && whole.quantities.length === 1 ? whole : own;
  return named ? { ...whole, role: undefined, quantities: named.quantities } : whole;
}

/** A merged title is kept in its first cell, and covers the columns that have a sub-title and no title. */
export function headingsFrom(header: Row[]): Heading[] {
  const width = widthOf(header);
  const levels = header
    .filter((row) => !isNumbering(row))
    .map((row) => withAfternoon(Array.from({ length: width }, (_, at) => cellAt(row, at))));
  const spread = levels.map((labels, level) => {
    let current = '';
    return movedToGroupStarts(labels, levels[level + 1] ?? []).map((label, at) => {
      const isCovered =
        levels.slice(level + 1).some((lower) => lower[at]) && !levels.slice(0, level).some((upper) => upper[at]);
      current = label || (isCovered && !parseHeading(current).role ? current : '');
      return current;
    });
  });
  return Array.from({ length: width }, (_, at) => {
    const parts = spread.map((labels) => labels[at] ?? '').filter(Boolean);
    return combined(parts.filter((part) => !isSeason(part)));
  });
}
