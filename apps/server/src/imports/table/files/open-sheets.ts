import { readFile, stat } from 'node:fs/promises';
import { findDamagedLine, isWorkbookOrArchive, plainTextOf } from '../../../reading/plain-text.ts';
import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import { withZip } from '../../archive/zip.ts';
import type { Findings } from '../findings.ts';
import { MEGABYTE, TABLE_LIMITS } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { SAVE_AS } from './check-workbook.ts';
import { textSheet } from './text-sheet.ts';
import { workbookSheets } from './workbook-sheets.ts';

const HEAD_LENGTH = 4096;

function checkText(text: string): void {
  const head = text.slice(0, HEAD_LENGTH).trimStart();
  if (/^(?:<[?!a-z]|MIME-Version)/i.test(head)) throw new UnreadableFile(`Это веб-страница или XML. ${SAVE_AS}`);
  if (head.startsWith('{\\rtf')) throw new UnreadableFile('Это документ RTF. Сохраните его как обычный текст.');
  if ((head.match(/[^\P{Cc}\t\n]/gu)?.length ?? 0) > 2 + head.length / 50) {
    throw new UnreadableFile('Это не таблица и не текст. Подойдёт файл CSV или xlsx.');
  }
}

export async function openSheets(path: string, findings: Findings): Promise<Sheet[]> {
  const limit = TABLE_LIMITS.megabytes * MEGABYTE;
  if ((await stat(path)).size > limit) {
    throw new UnreadableFile(`Таблица больше ${TABLE_LIMITS.megabytes} МБ. Разделите её на несколько файлов.`);
  }
  const bytes = await readFile(path);
  if (bytes.toString('hex', 0, 4) === '504b0304') return withZip(path, (members) => workbookSheets(members, findings));
  if (isWorkbookOrArchive(bytes)) {
    throw new UnreadableFile(
      `Это файл старого Excel (xls) или Word, либо он защищён паролем. ${SAVE_AS} Пароль снимите.`,
    );
  }
  const text = plainTextOf(bytes);
  checkText(text);
  const sheet = textSheet(text);
  // Lost letters in a remark harm nothing. In the first line they are the titles of columns.
  if (findDamagedLine(text.slice(0, HEAD_LENGTH)) === 1) {
    findings.note('В первой строке потеряны буквы. Если столбцы не узнаны, сохраните файл как «CSV UTF-8» или xlsx.');
  }
  return [sheet];
}
