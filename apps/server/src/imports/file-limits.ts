import { formatNumber, NBSP } from '@medcabinet/domain';
import { UnreadableFile } from '../reading/unreadable-file.ts';

const GIGABYTE = 2 ** 30;

export const FILE_LIMITS = {
  bytes: 1.5 * GIGABYTE,
  /** Of the members of an archive that are read. */
  unpackedBytes: 4 * GIGABYTE,
  archiveMembers: 50_000,
  tablesInArchive: 100,
  bytesOfTablesInArchive: GIGABYTE / 2,
};

export const sizeInWords = (bytes: number) =>
  bytes < GIGABYTE ? `${formatNumber(bytes / 2 ** 20)}${NBSP}МБ` : `${formatNumber(bytes / GIGABYTE)}${NBSP}ГБ`;

export function checkFileSize(bytes: number): void {
  if (bytes === 0) throw new UnreadableFile('Файл пуст. Сохраните его ещё раз.');
  if (bytes > FILE_LIMITS.bytes) {
    throw new UnreadableFile(`Файл больше ${sizeInWords(FILE_LIMITS.bytes)}. Загрузите его в архиве zip.`);
  }
}

export function checkUnpackedSize(bytes: number, limit = FILE_LIMITS.unpackedBytes): void {
  if (bytes > limit) {
    throw new UnreadableFile(`В распакованном виде данные занимают больше ${sizeInWords(limit)}. Это слишком много.`);
  }
}
