import type { ArchiveMember } from '../../archive/zip.ts';
import { quoted, type Findings } from '../findings.ts';
import { checkCount } from '../limits.ts';
import { remembered } from '../remembered.ts';
import { filledCells, tidyCell, type Row, type Sheet } from '../sheet.ts';
import { SERIAL_EPOCH } from '../words/written-date.ts';
import { DAY_MS } from '../words/written-time.ts';
import { checkWorkbook } from './check-workbook.ts';
import { textSheet } from './text-sheet.ts';
import { readCells, type Cell } from './xlsx/cells.ts';
import { openWorkbook, type Workbook } from './xlsx/workbook.ts';

const DAYS_BEFORE_1904 = 1462;
const LAST_SERIAL = 2_958_465;
const MONTHS = 'янв фев мар апр май июн июл авг сен окт ноя дек'.split(' ');
const SUMS_UP_ROWS =
  /(?:AVERAGE|SUM|SUBTOTAL|MIN|MAX|MEDIAN|COUNT|STDEV)[\w.]*\(.*?(?:(\d+):\$?[A-Z]+\$?(?!\1\b)\d|\[)/i;

/** A format without its literal text, colours and locale. */
const codesOf = remembered((format) =>
  format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|General/gi, '').toLowerCase(),
);

/** Dates come out year first, so that their order is beyond doubt. */
function numberText(value: number, format: string, is1904: boolean): string {
  const codes = codesOf(format);
  if (codes.includes('%')) return `${Number((value * 100).toPrecision(12))}%`;
  if (!/[dmyhs]/.test(codes) || value < 0 || value > LAST_SERIAL) {
    // 15.10 and 8.30 keep the zero that the cell shows.
    const isPadded = /0\.00(?!0)/.test(codes) && Number(value.toFixed(2)) === value;
    return isPadded ? value.toFixed(2) : String(Number(value.toPrecision(13))).replace('.', ',');
  }
  const seconds = Math.round(value * 86_400);
  const at = new Date(SERIAL_EPOCH + (is1904 ? DAYS_BEFORE_1904 * DAY_MS : 0) + seconds * 1000);
  const [date, time] = [at.toISOString().slice(0, 10), at.toISOString().slice(11, 19)];
  if (value < 1) return time;
  if (!/[dy]/.test(codes) && /[hs]/.test(codes)) {
    // A plain number typed into a cell that is formatted as a time.
    if (value < 25 && !codes.includes('[')) return value === 1 ? '24:00' : numberText(value, '', is1904);
    return value < 25 ? `${Math.floor(seconds / 3600)}${time.slice(2)}` : `${date} ${time}`;
  }
  // And into one that is formatted as a date.
  if (value < 1000) return numberText(value, '', is1904);
  if (!codes.includes('d') && at.getUTCDate() === 1) return `${MONTHS[at.getUTCMonth()]}.${date.slice(2, 4)}`;
  return seconds % 86_400 === 0 ? date : `${date} ${time}`;
}

function cellText({ value, format }: Cell, { is1904 }: Workbook): string {
  return typeof value === 'number' ? numberText(value, format, is1904) : (value ?? '#ФОРМУЛА');
}

async function rowsOf(workbook: Workbook, sheet: ArchiveMember | undefined, rowsBefore: number): Promise<Row[]> {
  const tidy = remembered(tidyCell);
  const rows = new Map<number, Row>();
  await readCells(workbook, sheet, (cell) => {
    const text = tidy(cellText(cell, workbook));
    if (!text) return;
    checkCount('columns', cell.column + 1);
    const row = rows.get(cell.row) ?? { number: cell.row, cells: [] };
    while (row.cells.length < cell.column) row.cells.push('');
    row.cells[cell.column] = text;
    if (SUMS_UP_ROWS.test(cell.formula?.slice(0, 200) ?? '')) row.isComputed = true;
    checkCount('rows', rowsBefore + rows.set(cell.row, row).size);
  });
  return [...rows].sort(([one], [other]) => one - other).map(([, row]) => row);
}

/** A CSV file or a notepad that was pasted into one column. */
function asText(rows: Row[]): Sheet {
  const lines: string[] = [];
  for (const row of rows) lines[(row.number ?? 1) - 1] = filledCells(row).join('');
  return textSheet(lines.join('\n'));
}

/** The visible sheets that have anything. A formula gives the value that was saved with it. */
export async function workbookSheets(members: ArchiveMember[], findings: Findings): Promise<Sheet[]> {
  checkWorkbook(members);
  const workbook = await openWorkbook(members);
  const found: Sheet[] = [];
  let rowCount = 0;
  for (const { title, isHidden, part } of workbook.sheets) {
    const name = tidyCell(title);
    if (isHidden) findings.note(`Скрытый лист ${quoted(name)} не загружается.`);
    const rows = isHidden ? [] : await rowsOf(workbook, part, rowCount);
    if (rows.length === 0) continue;
    rowCount += rows.length;
    found.push({ ...(rows.every((row) => filledCells(row).length === 1) ? asText(rows) : { rows }), title: name });
  }
  return found.map((sheet) => (found.length > 1 ? { ...sheet, name: sheet.title } : sheet));
}
