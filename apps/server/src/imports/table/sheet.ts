export interface Row {
  /** From 1, as a spreadsheet shows it. A row made of a column has none. */
  number?: number;
  /** Tidied, and as many as the file has. */
  cells: string[];
  /** It has a formula that sums up other rows. */
  isComputed?: boolean;
  /** Why its cells cannot be trusted. */
  problem?: string;
  /** It is already among the skipped, and stays for the date that it gives to the rows below. */
  isCounted?: boolean;
}

export interface Sheet {
  /** On its tab. */
  title?: string;
  /** The title, where messages need it to tell several sheets apart. */
  name?: string;
  /** Without the empty ones. */
  rows: Row[];
  /** A decimal comma may then have cut a number in two. */
  isSplitAtCommas?: boolean;
}

/** No measurement is this long, and patterns stay quick on what is left of a remark. */
const MAX_CELL_LENGTH = 300;
const SAMPLE_ROWS = 300;

const NOTHING = /^(?:null|none|nan|n\/?a|н\/д|нет(?: данных)?|#n\/a|#н\/д|\\n|[xх]|то ?же|[-_.?/\\"«»〃*=:\s]+)$/i;

/** One spelling of spaces and dashes. Whatever stands for «nothing» or «the same» is empty. */
export function tidyCell(cell: string): string {
  const text = cell
    .slice(0, MAX_CELL_LENGTH * 10)
    .replace(/[º˚]/g, '°')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    // The two ways to make a spreadsheet keep text as it is.
    .replace(/^="(.*)"$|^'(.*?)'?$/, '$1$2')
    .slice(0, MAX_CELL_LENGTH);
  return NOTHING.test(text) ? '' : text;
}

export const cellAt = ({ cells }: Row, index: number | undefined) => (index === undefined ? '' : (cells[index] ?? ''));

export const filledCells = ({ cells }: Row) => cells.filter(Boolean);

export const widthOf = (rows: Row[]) => rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);

/** Filled cells of a column, from all over its length. */
export function sampleOf(rows: Row[], index: number): string[] {
  const cells: string[] = [];
  for (const row of rows) if (row.cells[index]) cells.push(row.cells[index]);
  const step = Math.ceil(cells.length / SAMPLE_ROWS);
  return cells.filter((_, at) => at % step === 0);
}

export function mostly<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter((item) => test(item)).length > items.length / 2;
}

export const isInRussian = ({ rows }: Sheet) => rows.some(({ cells }) => cells.some((cell) => /[а-яё]/i.test(cell)));
