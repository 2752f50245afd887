import { CsvError, parse, type Options } from 'csv-parse/sync';
import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import { checkCount, TABLE_LIMITS } from '../limits.ts';
import { remembered } from '../remembered.ts';
import { mostly, tidyCell, type Row, type Sheet } from '../sheet.ts';
import { isSeason } from '../words/caption.ts';
import { isUnderstood, namesDates, parseHeading } from '../words/heading.ts';
import { isSurelyDate, parseMoment } from '../words/written-date.ts';
import { datedLine, notepadRows } from './notepad.ts';

/** The comma is last, since it is also the decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_LINES = 200;
const MAX_LINES_IN_CELL = 30;

const CSV: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n', trim: true };

function recordsOf(text: string, delimiter: string): string[][] | undefined {
  try {
    return parse(text, { ...CSV, delimiter, trim: delimiter !== '\t' });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function splitLine(line: string, delimiter: string): string[] {
  return (line.includes('"') && recordsOf(line, delimiter)?.[0]) || line.split(delimiter);
}

const isOpen = (text: string) => text.split('"').length % 2 === 0;

/** Each record by itself, so that a stray quote in a remark cannot swallow the rows below it. */
function* splitRecords(lines: string[], delimiter: string): Generator<string[]> {
  const isRow = (line: string) => line.includes(delimiter) && splitLine(line, delimiter).slice(0, 2).some(isSurelyDate);
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at] ?? '';
    const below = line.includes('"') && isOpen(line) ? lines.slice(at + 1, at + MAX_LINES_IN_CELL) : [];
    const continued = below.slice(0, below.findIndex(isOpen) + 1);
    const isWhole = continued.length > 0 && !continued.some(isRow);
    const [record, another] = (isWhole && recordsOf([line, ...continued].join('\n'), delimiter)) || [];
    if (record && !another) at += continued.length;
    yield record && !another ? record : splitLine(line, delimiter);
  }
}

function rowsOf(records: Iterable<string[]>): Row[] {
  const tidy = remembered(tidyCell);
  const rows: Row[] = [];
  let [number, cellCount] = [0, 0];
  for (const record of records) {
    number += 1;
    const cells = record.map(tidy);
    const width = cells.findLastIndex(Boolean) + 1;
    if (width === 0) continue;
    checkCount('columns', width);
    cells.length = Math.min(cells.length, TABLE_LIMITS.columns);
    checkCount('cells', (cellCount += cells.length));
    checkCount('rows', rows.push({ number, cells }));
  }
  return rows;
}

/** The titles that it leaves whole, and the lines where it sets a date apart. */
function meritOf(lines: string[], delimiter: string) {
  const rows = rowsOf(splitRecords(lines, delimiter)).filter(({ cells }) => cells.length > 1);
  const titles = rows.map(({ cells }) =>
    cells.some((cell) => parseMoment(cell))
      ? 0
      : cells.filter((cell) => isUnderstood(parseHeading(cell)) || isSeason(cell)).length,
  );
  const dated = rows.filter(({ cells }) => cells.some((cell) => parseMoment(cell))).length;
  return { delimiter, titles: Math.max(0, ...titles), dated };
}

function delimiterOf(sample: string[]): string | undefined {
  const datedLines = sample.filter((line) => datedLine(tidyCell(line))).length;
  const [best] = DELIMITERS.map((delimiter) => meritOf(sample, delimiter))
    .filter(({ titles, dated }) => dated > datedLines / 2 || (titles > 1 && datedLines === 0))
    .sort((one, other) => Math.min(other.titles, 2) - Math.min(one.titles, 2) || other.dated - one.dated);
  return best?.delimiter;
}

/** Spaces part columns only where every dated line has as many as the header. */
function spacingOf(sample: string[]): RegExp | undefined {
  return [/\s{2,}/, /\s+/].find((spaces) => {
    const rows = sample.map((line) => line.trim().split(spaces));
    const header = rows.find((cells) => cells.length > 1 && cells.slice(0, 2).map(parseHeading).some(namesDates));
    const dated = rows.filter((cells) => cells.slice(0, 2).some((cell) => parseMoment(cell)));
    return header && dated.length > 0 && dated.every((cells) => cells.length === header.length);
  });
}

function linesOf(text: string): string[] {
  // Twice the rows, for a file with an empty line after each.
  const lines = text.split('\n', 2 * TABLE_LIMITS.rows + 2);
  checkCount('rows', Math.floor(lines.length / 2));
  const long = lines.findIndex((line) => line.length > TABLE_LIMITS.lineLength);
  if (long >= 0) throw new UnreadableFile(`Строка ${long + 1} слишком длинная. Похоже, это не таблица с измерениями.`);
  // Opened with the wrong delimiter and saved again, each line is one quoted cell.
  const isQuotedWhole = (line: string) => /^"(?:[^"]|"")*"$/.test(line);
  const isWrapped = mostly(lines.slice(0, SAMPLE_LINES).filter(Boolean), isQuotedWhole);
  return isWrapped
    ? lines.map((line) => (isQuotedWhole(line) ? line.slice(1, -1).replaceAll('""', '"') : line))
    : lines;
}

/** CSV with any delimiter, columns lined up with spaces, or a line of free text for each measurement. */
export function textSheet(text: string): Sheet {
  const lines = linesOf(text);
  const declared = /^"?sep=(.)"?[;,\s]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines.shift();
  const sample = lines.filter(Boolean).slice(0, SAMPLE_LINES);
  const delimiter = declared ?? delimiterOf(sample);
  if (delimiter) return { rows: rowsOf(splitRecords(lines, delimiter)), isSplitAtCommas: delimiter === ',' };
  const spaces = spacingOf(lines.slice(0, 50 * SAMPLE_LINES));
  if (spaces) return { rows: rowsOf(lines.map((line) => line.trim().split(spaces))) };
  return { rows: notepadRows(rowsOf(lines.map((line) => [line]))) };
}
