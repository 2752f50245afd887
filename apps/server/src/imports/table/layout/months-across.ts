import { checkCount } from '../limits.ts';
import { cellAt, filledCells, type Row, type Sheet } from '../sheet.ts';
import { isSeason, seasonIn } from '../words/caption.ts';
import { isSurelyDate } from '../words/written-date.ts';
import { hasValues } from './header.ts';

const MAX_ROWS = 2000;

const isMonth = (cell: string) => isSeason(cell) && seasonIn(cell)?.month !== undefined;

/** Where each month begins, in a row that names several and has no other number. */
function monthColumns({ cells }: Row): number[] {
  const starts = cells.flatMap((cell, at) => (cell && isMonth(cell) ? [at] : []));
  const isAlone = cells.every((cell, at) => starts.includes(at) || isSeason(cell) || !/\d/.test(cell));
  return starts.length > 1 && isAlone ? starts : [];
}

/** The rows under a row of months, once for each month. The columns left of the first month belong to them all. */
function stacked(months: Row, below: Row[]): Row[] {
  const starts = monthColumns(months);
  const shared = ({ cells }: Row) => Array.from({ length: starts[0] ?? 0 }, (_, at) => cells[at] ?? '');
  const [first] = below;
  const subtitles = first && !hasValues(first) && !/^\d/.test(cellAt(first, 0)) ? first : undefined;
  return starts.flatMap((start, at) => {
    const own = ({ cells }: Row) => cells.slice(start, starts[at + 1]);
    const corner = shared(months).map((cell, index) => (subtitles && cellAt(subtitles, index)) || cell);
    const titles = subtitles ? own(subtitles) : ['Значение'];
    const header = [...corner.map((cell, index) => cell || (index ? '' : 'Число')), ...titles];
    const head = [[cellAt(months, start)], ...(subtitles || corner.length > 0 ? [header] : [])];
    const body = below.filter((row) => row !== subtitles && own(row).some(Boolean));
    return [
      ...head.map((cells) => ({ number: months.number, cells })),
      ...body.map((row) => ({ ...row, cells: [...shared(row), ...own(row)] })),
    ];
  });
}

/** A calendar with bare days down and months along the top is laid out month under month. */
export function withMonthsDown(sheet: Sheet): Sheet {
  const { rows } = sheet;
  if (rows.length > MAX_ROWS) return sheet;
  const tops = rows.flatMap((row, at) => (monthColumns(row).length > 0 ? [at] : []));
  const [top] = tops;
  if (top === undefined || rows.slice(top + 1).some((row) => filledCells(row).some(isSurelyDate))) return sheet;
  const body = tops.flatMap((at, next) => {
    const [months, ...below] = rows.slice(at, tops[next + 1]);
    return months ? stacked(months, below) : [];
  });
  checkCount('rows', body.length);
  return { ...sheet, isSplitAtCommas: false, rows: [...rows.slice(0, top), ...body] };
}
