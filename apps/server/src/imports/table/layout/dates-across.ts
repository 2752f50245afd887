import type { Findings } from '../findings.ts';
import { checkCount } from '../limits.ts';
import { cellAt, filledCells, isInRussian, mostly, widthOf, type Row, type Sheet } from '../sheet.ts';
import { parseHeading, saysSomething } from '../words/heading.ts';
import { isSurelyDate, parseMoment } from '../words/written-date.ts';

const MAX_TITLE_ROWS = 30;
const MAX_TURNED_ROWS = 60;

const isRowOfDates = (row: Row) => {
  const cells = row.cells.slice(1).filter(Boolean);
  return cells.length > 1 && !parseMoment(cellAt(row, 0)) && mostly(cells, parseMoment);
};

/** A table with its dates along the top is turned, so that each date has a row. */
export function withDatesDown(sheet: Sheet, findings: Findings): Sheet {
  const top = sheet.rows.slice(0, MAX_TITLE_ROWS).findIndex(isRowOfDates);
  if (top < 0 || sheet.rows.length - top > MAX_TURNED_ROWS) return sheet;
  const table = sheet.rows.slice(top);
  const labels = table.slice(1).map((row) => parseHeading(cellAt(row, 0)));
  const hasDatesDown = mostly(table.slice(1), (row) => row.cells.some(isSurelyDate));
  if (hasDatesDown || !mostly(labels, saysSomething)) return sheet;
  checkCount('columns', table.length);
  findings.note('Даты в таблице идут слева направо: каждый столбец прочитан как одна запись.');
  const turned = Array.from({ length: widthOf(table) }, (_, at): Row => ({
    cells: table.map((row) => cellAt(row, at)),
  }));
  turned[0]?.cells.splice(0, 1, isInRussian(sheet) ? 'Дата' : 'Date');
  return {
    ...sheet,
    isSplitAtCommas: false,
    rows: [...sheet.rows.slice(0, top), ...turned.filter((row) => filledCells(row).length > 0)],
  };
}
