import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import type { Findings } from '../findings.ts';
import { checkCount } from '../limits.ts';
import { cellAt, filledCells, type Row, type Sheet } from '../sheet.ts';
import { holdsPressure } from '../words/amounts.ts';
import { isSeason, ownerIn, quantityIn, seasonIn, type Owner, type Season } from '../words/caption.ts';
import { namesDates, parseHeading, type Heading } from '../words/heading.ts';
import type { Quantity } from '../words/quantities.ts';
import { isWeekday, parseMoment } from '../words/written-date.ts';
import { hasValues, headerSpan, headingsFrom, isMainHeaderRow } from './header.ts';

/** A row with what the titles above it say. */
export interface BodyRow extends Row {
  season: Season;
  owner: Owner;
}

/** The rows under one header, or under none. */
export interface Block {
  sheet: Sheet;
  headings: Heading[];
  rows: BodyRow[];
  /** What the title says that it is a diary of. */
  subject?: Quantity;
}

const TOTAL =
  /^(?:итог\p{L}*|всего|средн\p{L}*|в среднем|ср\.? ?знач\p{L}*|мин|минимум|минимальн\p{L}*|макс|максимум|максимальн\p{L}*|сумма|норма|цель|(?:sub|grand )?totals?|averages?|avg|mean|median|min|minimum|max|maximum|sum)(?!\p{L})/iu;
const COLUMNS_WITH_TOTALS = 3;
const MAX_TITLE_ROWS = 30;

function isTotal({ cells }: Row, headings: Heading[]): boolean {
  const first = cells.findIndex(Boolean);
  return cells.some(
    (cell, at) =>
      (at < COLUMNS_WITH_TOTALS || at === first) &&
      TOTAL.test(cell) &&
      !['person', 'metric', 'unit', 'remark', 'aside'].includes(headings[at]?.role ?? '') &&
      (at === first || !/\d/.test(cell)) &&
      (at === first || cells.slice(at + 1).some((next) => /^\d/.test(next))),
  );
}

/** Where no header has come yet: a date, alone or with a number beside it. */
function beginsTable(row: Row): boolean {
  const cells = filledCells(row);
  const date = cells.findIndex((cell) => parseMoment(cell));
  const hasNumber = cells.some(
    (cell, at) => at !== date && (/^\d/.test(cell) ? !parseMoment(cell)?.date.year : holdsPressure(cell)),
  );
  const isLabelled = date > 0 && /:$|дата|date|период|выгру/i.test(cells[date - 1] ?? '');
  return date >= 0 && !isLabelled && (hasNumber || date === 0) && !ownerIn(cells.join(' '));
}

/** Of the rows above the first measurement, the one that titles the dates or, failing that, any column. */
function firstHeaderRow(rows: Row[]): number {
  const start = rows.findIndex((row) => beginsTable(row) && filledCells(row).length > 1);
  const above = rows.slice(0, start < 0 ? undefined : start).slice(0, 200);
  const isHeader = (row: Row) => isMainHeaderRow(row, true);
  const dated = above.findIndex((row) => isHeader(row) && row.cells.map(parseHeading).some(namesDates));
  return dated >= 0 ? dated : above.findLastIndex(isHeader);
}

/** A week to a row would otherwise be put whole on its one date. */
function refuseWeekdayColumns(rows: Row[]): void {
  const isOverValues = (row: Row, below: Row | undefined) =>
    below && new Set(row.cells.filter((cell, at) => isWeekday(cell) && /^\d\d/.test(cellAt(below, at)))).size > 1;
  if (!rows.slice(0, MAX_TITLE_ROWS).some((row, at) => isOverValues(row, rows[at + 1]))) return;
  throw new UnreadableFile(
    'В таблице столбцы по дням недели, и у измерений нет своих дат. Запишите каждый день отдельной строкой с датой.',
  );
}

/** Parts a sheet at its headers, and takes out titles, totals and remarks. */
export function blocksOf(sheet: Sheet, findings: Findings): Block[] {
  const { rows, title = '' } = sheet;
  refuseWeekdayColumns(rows);
  let season = seasonIn(title) ?? {};
  let owner: Owner = {};
  let block: Block = { sheet, headings: [], rows: [], subject: quantityIn(title) };
  const blocks = [block];

  function takeCaption(text: string, isTitle: boolean): boolean {
    const told = ownerIn(text);
    const subject = quantityIn(text);
    const newSeason = isTitle || isSeason(text) || subject ? seasonIn(text) : undefined;
    if (told) owner = { ...(!(told.name && owner.name) && owner), ...told };
    if (newSeason) season = newSeason;
    if (isTitle && subject && !told) block.subject = subject;
    return Boolean(told ?? newSeason);
  }

  function takeHeader(header: Row[]) {
    for (const cell of header.flatMap(filledCells).filter(isSeason)) takeCaption(cell, true);
    const headings = headingsFrom(header);
    const labelsOf = (some: Heading[]) =>
      some
        .map(({ label }) => label)
        .join('\n')
        .trimEnd();
    if (labelsOf(headings) === labelsOf(block.headings)) return;
    block = { ...block, headings, rows: [] };
    checkCount('headers', blocks.push(block));
  }

  function takeRow(row: Row) {
    const cells = filledCells(row);
    const [first = ''] = cells;
    const place = { sheet: sheet.name, row: row.number };
    const isWords = !cells.slice(1).some((cell) => /^\d/.test(cell)) && !parseMoment(first);
    const mayBeCaption = cells.length <= 2 && row.cells.indexOf(first) < 2 && !parseMoment(first);
    if (mayBeCaption && (isWords || ownerIn(cells.join(' '))) && takeCaption(cells.join(' '), false)) return;
    if (isTotal(row, block.headings)) findings.skip('Итог или среднее, а не измерение', place);
    else if (
      row.cells[0]?.match(/^(?:#(?:\s|[^#\p{Lu}])|\/\/)/u) ||
      (cells.length === 1 && row.cells[0] && isWords && !/^\d\d?\.?$/.test(first) && !/^\d+[./-]\d/.test(first))
    ) {
      findings.skip('Заметка, а не измерение', place);
    } else block.rows.push(Object.assign(row, { season, owner }));
  }

  const firstHeader = firstHeaderRow(rows);
  const top = firstHeader >= 0 ? headerSpan(rows, firstHeader, 0).from : Math.max(0, rows.findIndex(beginsTable));
  for (const row of rows.slice(0, top)) {
    const text = filledCells(row).join(' ');
    const isTaken = takeCaption(text, true);
    if (!isTaken && firstHeader < 0 && row.cells.length > 1 && hasValues(row)) takeRow(row);
  }
  let firstFree = top;
  for (let at = Math.max(top, firstHeader); at < rows.length; at += 1) {
    const row = rows[at];
    const next = rows[at + 1];
    const isAboveHeader = () =>
      next && row && !hasValues(row) && isMainHeaderRow(next, false) && headerSpan(rows, at + 1, at).from === at;
    if (!row || (at !== firstHeader && isAboveHeader())) continue;
    if (at === firstHeader || isMainHeaderRow(row, false)) {
      const { from, to } = headerSpan(rows, at, firstFree);
      takeHeader(rows.slice(from, to + 1));
      at = to;
    } else takeRow(row);
    firstFree = at + 1;
  }
  return blocks.filter((each) => each.rows.length > 0);
}
