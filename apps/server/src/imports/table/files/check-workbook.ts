import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import { withZip } from '../../archive/zip.ts';
import { checkUnpackedSize } from '../../file-limits.ts';
import { MEGABYTE, TABLE_LIMITS } from '../limits.ts';

export const DAMAGED_WORKBOOK = 'Файл xlsx повреждён. Откройте его в Excel, сохраните ещё раз и загрузите снова.';

export const SAVE_AS = 'Откройте его, выберите «Файл» → «Сохранить как» и формат xlsx или CSV.';

/** By a member that only such a file has. */
const OTHER_DOCUMENTS: [RegExp, string][] = [
  [/^xl\/workbook\.bin$/, `Это файл xlsb. ${SAVE_AS}`],
  [/^content\.xml$/, `Это файл LibreOffice или OpenOffice (ods). ${SAVE_AS}`],
  [/\.iwa$/, 'Это файл Numbers. Откройте его и выберите «Файл» → «Экспортировать в» → «Excel» или «CSV».'],
  [/^word\//, 'Это документ Word. Скопируйте таблицу в Excel или Блокнот и сохраните как xlsx, CSV или текст.'],
];

/** The library unpacks a workbook whole, so its real size is first found by streaming through it. */
export function checkWorkbook(path: string): Promise<void> {
  return withZip(path, async (members) => {
    const other = OTHER_DOCUMENTS.find(([mark]) => members.some(({ name }) => mark.test(name)));
    if (other) throw new UnreadableFile(other[1]);
    if (!members.some(({ name }) => /^xl[/\\]workbook\d*\.xml$/i.test(name))) {
      throw new UnreadableFile('В этом файле нет таблицы. Подойдёт xlsx или CSV.');
    }
    if (members.length > TABLE_LIMITS.filesInWorkbook) {
      throw new UnreadableFile('В книге слишком много листов и картинок. Сохраните нужный лист как CSV.');
    }
    const bytes = members.reduce((sum, member) => sum + member.bytes, 0);
    checkUnpackedSize(bytes, TABLE_LIMITS.unpackedMegabytes * MEGABYTE);
    for (const member of members) await finished(Readable.from(member.content()).resume());
  });
}
