import type { ArchiveMember } from '../../../archive/zip.ts';
import { damagedWorkbook, readPart } from './parts.ts';
import { isPieceOfString, type Workbook } from './workbook.ts';

const LAST_ROW = 1_048_576;

export interface Cell {
  /** From 1. */
  row: number;
  /** From 0. */
  column: number;
  /** As it was saved. An error is its text, such as `#DIV/0!`. */
  value: string | number | undefined;
  format: string;
  formula: string | undefined;
}

/** What XML cannot hold is written as `_x000D_`. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function columnOf(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
  return column - 1;
}

function valueOf(type: string, saved: string | undefined, { strings }: Workbook): Cell['value'] {
  if (type === 'e') return saved || '#ОШИБКА';
  if (saved === undefined) return undefined;
  if (type === 'str' || type === 'inlineStr') return unescaped(saved);
  if (saved.trim() === '') return undefined;
  if (type === 'b') return String(saved === '1' || saved === 'true');
  // A strict workbook writes a date in ISO 8601. It is the time on the wall, whatever zone follows it.
  if (type === 'd') return saved.replace(/(?:T00:00:00)?(?:\.\d+)?Z?$/, '').replace(/^1899-12-3\dT|T/, ' ');
  if (type !== 's') return Number.isFinite(Number(saved)) ? Number(saved) : saved;
  const text = strings[Number(saved)];
  if (text === undefined) throw damagedWorkbook();
  return unescaped(text);
}

/** Gives each cell of a sheet that has a value or a formula. */
export function readCells(workbook: Workbook, sheet: ArchiveMember | undefined, onCell: (cell: Cell) => void) {
  /** A formula that was dragged along is written only in its first cell. */
  const sharedFormulas = new Map<string, string>();
  let [lastRow, column] = [0, -1];
  let saved: string | undefined;
  let formula: string | undefined;

  return readPart(sheet, (element) => {
    const { name, attributes, text, parent } = element;
    if (isPieceOfString(element)) saved = (saved ?? '') + text;
    else if (name === 'v' && parent?.attributes.t !== 'inlineStr') saved = text;
    else if (name === 'f' && parent?.name === 'c') {
      if (text && attributes.si) sharedFormulas.set(attributes.si, text);
      formula = text || (sharedFormulas.get(attributes.si ?? '') ?? '');
    } else if (name === 'row') [lastRow, column] = [Number(attributes.r ?? lastRow + 1), -1];
    else if (name === 'c' && parent?.name === 'row') {
      // Without an address, a cell or a row follows the one before.
      const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/i.exec(attributes.r ?? '') ?? [];
      const row = Number(digits ?? parent.attributes.r ?? lastRow + 1);
      if (!Number.isInteger(row) || row < 1 || row > LAST_ROW) throw damagedWorkbook();
      column = letters ? columnOf(letters) : column + 1;
      const value = valueOf(attributes.t ?? 'n', saved, workbook);
      const format = workbook.formats[Number(attributes.s ?? 0)] ?? '';
      if (value !== undefined || formula !== undefined) onCell({ row, column, value, format, formula });
      saved = formula = undefined;
    }
  });
}
