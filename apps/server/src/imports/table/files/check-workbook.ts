import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import type { ArchiveMember } from '../../archive/zip.ts';
import { checkUnpackedSize } from '../../file-limits.ts';
import { MEGABYTE, TABLE_LIMITS } from '../limits.ts';
import { isWorkbookPart } from './xlsx/workbook.ts';

export const SAVE_AS = 'Откройте его, выберите «Файл» → «Сохранить как» и формат xlsx или CSV.';

/** By a member that only such a file has. */
const OTHER_DOCUMENTS: [RegExp, string][] = [
  [/^xl\/workbook\.bin$/, `Это файл xlsb. ${SAVE_AS}`],
  [/^content\.xml$/, `Это файл LibreOffice или OpenOffice (ods). ${SAVE_AS}`],
  [/\.iwa$/, 'Это файл Numbers. Откройте его и выберите «Файл» → «Экспортировать в» → «Excel» или «CSV».'],
  [/^word\//, 'Это документ Word. Скопируйте таблицу в Excel или Блокнот и сохраните как xlsx, CSV или текст.'],
];

export function checkWorkbook(members: ArchiveMember[]): void {
  const other = OTHER_DOCUMENTS.find(([mark]) => members.some(({ name }) => mark.test(name)));
  if (other) throw new UnreadableFile(other[1]);
  if (!members.some(isWorkbookPart)) throw new UnreadableFile('В этом файле нет таблицы. Подойдёт xlsx или CSV.');
  if (members.length > TABLE_LIMITS.filesInWorkbook) {
    throw new UnreadableFile('В книге слишком много листов и картинок. Сохраните нужный лист как CSV.');
  }
  const bytes = members.reduce((sum, member) => sum + member.bytes, 0);
  checkUnpackedSize(bytes, TABLE_LIMITS.unpackedMegabytes * MEGABYTE);
}
