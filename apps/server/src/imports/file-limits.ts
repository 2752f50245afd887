import { formatFileSize, IMPORT_FILE_RULES } from '@medcabinet/domain';
import { UnreadableFile } from '../reading/unreadable-file.ts';

const GIGABYTE = 2 ** 30;

export const FILE_LIMITS = {
  bytes: IMPORT_FILE_RULES.maxBytes,
  /** Of the members of an archive that are read. */
  unpackedBytes: 4 * GIGABYTE,
  archiveMembers: 50_000,
  tablesInArchive: 100,
  bytesOfTablesInArchive: GIGABYTE / 2,
};

export function checkFileSize(bytes: number): void {
  if (bytes === 0) throw new UnreadableFile('Файл пуст. Сохраните его ещё раз.');
  if (bytes > FILE_LIMITS.bytes) {
    throw new UnreadableFile(`Файл больше ${formatFileSize(FILE_LIMITS.bytes)}. Загрузите его в архиве zip.`);
  }
}

export function checkUnpackedSize(bytes: number, limit = FILE_LIMITS.unpackedBytes): void {
  if (bytes > limit) {
    throw new UnreadableFile(
      `В распакованном виде данные занимают больше ${formatFileSize(limit)}. Это слишком много.`,
    );
  }
}
