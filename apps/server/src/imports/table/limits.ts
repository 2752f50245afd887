import { formatNumber } from '@medcabinet/domain';
import { UnreadableFile } from '../../reading/unreadable-file.ts';

export const MEGABYTE = 2 ** 20;

export const TABLE_LIMITS = {
  megabytes: 64,
  unpackedMegabytes: 64,
  filesInWorkbook: 2000,
  rows: 500_000,
  columns: 400,
  cells: 12_000_000,
  lineLength: 50_000,
  /** Headers that differ from each other, on one sheet. */
  headers: 500,
  questions: 20,
};

const COUNTED = { rows: 'строк', columns: 'столбцов', cells: 'ячеек', headers: 'шапок' };

export function checkCount(what: keyof typeof COUNTED, count: number): void {
  if (count <= TABLE_LIMITS[what]) return;
  throw new UnreadableFile(
    `В таблице больше ${formatNumber(TABLE_LIMITS[what])} ${COUNTED[what]}. Удалите лишнее или разделите её на несколько файлов.`,
  );
}
