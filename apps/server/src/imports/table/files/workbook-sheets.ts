import { read, utils, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import { quoted, type Findings } from '../findings.ts';
import { checkCount } from '../limits.ts';
import { remembered } from '../remembered.ts';
import { filledCells, tidyCell, type Row, type Sheet } from '../sheet.ts';
import { SERIAL_EPOCH } from '../words/written-date.ts';
import { DAY_MS } from '../words/written-time.ts';
import { DAMAGED_WORKBOOK } from './check-workbook.ts';
import { textSheet } from './text-sheet.ts';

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

function cellText({ t: type, v: value, z: format = '', w: shown }: CellObject, is1904: boolean): string {
  if (type === 'e') return shown ?? '#ОШИБКА';
  return typeof value === 'number' ? numberText(value, String(format), is1904) : String(value ?? '');
}

function rowsOf(sheet: WorkSheet, is1904: boolean): Row[] {
  const tidy = remembered(tidyCell);
  const rows = new Map<number, Row>();
  // By its cells, since a sheet may claim any size.
  for (const address of Object.keys(sheet)) {
    if (address.startsWith('!')) continue;
    const cell = sheet[address] as CellObject;
    const isUncomputed = cell.f !== undefined && (cell.v === undefined || cell.t === 'z');
    const text = isUncomputed ? '#ФОРМУЛА' : tidy(cellText(cell, is1904));
    if (!text) continue;
    const { r: index, c: column } = utils.decode_cell(address);
    checkCount('columns', column + 1);
    const row = rows.get(index) ?? { number: index + 1, cells: [] };
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (SUMS_UP_ROWS.test(cell.f?.slice(0, 200) ?? '')) row.isComputed = true;
    rows.set(index, row);
  }
  return [...rows].sort(([one], [other]) => one - other).map(([, row]) => row);
}

/** A CSV file or a notepad that was pasted into one column. */
function asText(rows: Row[]): Sheet {
  const lines: string[] = [];
  for (const row of rows) lines[(row.number ?? 1) - 1] = filledCells(row).join('');
  return textSheet(lines.join('\n'));
}

function parseWorkbook(bytes: Buffer): WorkBook {
  try {
    return read(bytes, { cellNF: true, cellText: false, cellHTML: false, sheetStubs: true });
  } catch {
    throw new UnreadableFile(DAMAGED_WORKBOOK);
  }
}

/** The visible sheets that have anything. A formula gives the value that was saved with it. */
export function workbookSheets(bytes: Buffer, findings: Findings): Sheet[] {
  const { SheetNames: names, Sheets: sheets, Workbook: settings } = parseWorkbook(bytes);
  let rowCount = 0;
  const found = names.flatMap((title, index): Sheet[] => {
    const name = tidyCell(title);
    const sheet = sheets[title];
    if (!sheet) throw new UnreadableFile(DAMAGED_WORKBOOK);
    if (settings?.Sheets?.[index]?.Hidden) {
      findings.note(`Скрытый лист ${quoted(name)} не загружается.`);
      return [];
    }
    const rows = rowsOf(sheet, Boolean(settings?.WBProps?.date1904));
    checkCount('rows', (rowCount += rows.length));
    if (rows.length === 0) return [];
    return [{ ...(rows.every((row) => filledCells(row).length === 1) ? asText(rows) : { rows }), title: name }];
  });
  return found.map((sheet) => (found.length > 1 ? { ...sheet, name: sheet.title } : sheet));
}
