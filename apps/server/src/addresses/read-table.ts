import { CsvError, parse } from 'csv-parse/sync';
import { StartupError } from '../startup/startup-error.ts';
import { columnNamed, NAMING_COLUMNS, type Column } from './place-columns.ts';

export interface Row {
  line: number;
  cells: Partial<Record<Column, string>>;
}

const MAX_ROWS = 200_000;

/** The comma is last, so that a file of one column of addresses is not split at theirs. */
const DELIMITERS = [';', '\t', '|', ','];
const MAX_LINES_ABOVE_HEADER = 30;
const MAX_ROW_LENGTH = 10_000;

const EMPTY_CELL = /^(null|none|nan|n\/?a|#n\/a|#н\/д|\\n|[-–—])$/i;
const REMARK = /^(#|(итого|всего|total)(?!\p{L}))/iu;

function tidy(cell: string): string {
  const text = cell
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  // The two ways to make a spreadsheet keep leading zeros.
  const plain = text.replace(/^="(.*)"$|^'(\d+)$/, '$1$2');
  return EMPTY_CELL.test(plain) ? '' : plain;
}

/** The first line that names a column of places, split by the delimiter that yields the most known columns. */
function findHeader(text: string) {
  const known = (columns: unknown[]) => columns.filter(Boolean).length;
  for (const [index, line] of text.split('\n', MAX_LINES_ABOVE_HEADER).entries()) {
    const [best] = DELIMITERS.map((delimiter) => ({
      line: index + 1,
      delimiter,
      columns: line.slice(0, MAX_ROW_LENGTH).split(delimiter).map(columnNamed),
    })).sort((one, other) => known(other.columns) - known(one.columns));
    if (best && NAMING_COLUMNS.some((column) => best.columns.includes(column))) return best;
  }
  throw new StartupError(
    'No header row was found. The first row must name a column "address" or "city" ("Адрес" or "Город"), between commas, semicolons or tabs.',
  );
}

function checkHeader(header: string[]) {
  const columns = header.map(columnNamed);
  const second = columns.findIndex((column, index) => column && columns.indexOf(column) !== index);
  if (second >= 0) {
    const first = columns.indexOf(columns[second]);
    throw new StartupError(
      `Columns ${first + 1} ("${header[first]}") and ${second + 1} ("${header[second]}") mean the same. Remove or rename one.`,
    );
  }
  return columns;
}

function readRecords(text: string, delimiter: string, firstLine: number) {
  const records: { line: number; cells: string[] }[] = [];
  const body = text.replace(new RegExp(`^(?:[^\\n]*\\n){${firstLine - 1}}`), (above) => above.replace(/[^\n]/g, ''));
  let lastLine = firstLine - 1;
  try {
    parse(body, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      max_record_size: MAX_ROW_LENGTH,
      on_record(record: string[], { lines }) {
        const cells = record.map(tidy);
        if (cells.some(Boolean)) records.push({ line: lastLine + 1, cells });
        if (records.length > MAX_ROWS + 1) throw new StartupError(`The file has more than ${MAX_ROWS} rows.`);
        lastLine = lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new StartupError(
      `Line ${lastLine + 1} has a quote that is never closed, or is longer than ${MAX_ROW_LENGTH} characters.`,
    );
  }
  return records;
}

/** The rows under the header, by known column. Titles, blank rows, remarks and a repeated header are passed over. */
export function readTable(text: string): Row[] {
  const { line: headerLine, delimiter } = findHeader(text);
  const [{ cells: header } = { cells: [] }, ...records] = readRecords(text, delimiter, headerLine);
  const columns = checkHeader(header);
  const width = header.findLastIndex(Boolean) + 1;
  const headerText = header.join('');

  return records.flatMap(({ line, cells }) => {
    if (REMARK.test(cells.find(Boolean) ?? '') || cells.join('') === headerText) return [];
    if (cells.slice(header.length).some(Boolean) || cells.length < width) {
      throw new StartupError(
        `The header has ${width} cells, and line ${line} has ${cells.length}. Fill the row up with ${JSON.stringify(delimiter)}, and put a value that holds one in double quotes.`,
      );
    }
    const known = columns.flatMap((column, index) => (column && cells[index] ? [[column, cells[index]] as const] : []));
    return [{ line, cells: Object.fromEntries(known) }];
  });
}
