import { crc32 } from 'node:zlib';
import { formatNumber } from '@medcabinet/domain';
import yauzl from 'yauzl';
import { plainTextOf } from '../../reading/plain-text.ts';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import { FILE_LIMITS } from '../file-limits.ts';

const DAMAGED = 'Архив повреждён или скачан не до конца. Сохраните его заново и загрузите ещё раз.';
const LOCKED = 'Архив защищён паролем. Распакуйте его и загрузите файл из него.';
const ODDLY_PACKED = 'Архив сжат способом, который мы не читаем. Загрузите исходный архив или файл из него.';

/** Folders, and what macOS adds to an archive. */
const NOT_CONTENT = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^/]*$)/;

export interface ArchiveMember {
  /** With its folders. It is only ever shown and matched, never used as a path. */
  name: string;
  /** Unpacked. The content cannot exceed it. */
  bytes: number;
  content(): AsyncIterable<Buffer>;
}

/** A failing disk is our fault and not the file's. */
const blamed = (error: unknown) =>
  error instanceof UnreadableFile || (error instanceof Error && 'syscall' in error)
    ? error
    : new UnreadableFile(DAMAGED);

async function* contentOf(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncIterable<Buffer> {
  if (!entry.canDecodeFileData()) throw new UnreadableFile(entry.isEncrypted() ? LOCKED : ODDLY_PACKED);
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw blamed(error);
  }
  if (checksum !== entry.crc32) throw new UnreadableFile(DAMAGED);
}

async function membersOf(zip: yauzl.ZipFile): Promise<ArchiveMember[]> {
  if (zip.entryCount > FILE_LIMITS.archiveMembers) {
    throw new UnreadableFile(
      `В архиве больше ${formatNumber(FILE_LIMITS.archiveMembers)} файлов. Оставьте в нём только файлы с измерениями.`,
    );
  }
  const members: ArchiveMember[] = [];
  for await (const entry of zip.eachEntry()) {
    // An iPhone writes UTF-8 without saying so, and Russian Windows writes code page 866.
    const name = plainTextOf(entry.fileNameRaw).replaceAll('\\', '/').normalize();
    if (NOT_CONTENT.test(name)) continue;
    members.push({ name, bytes: entry.uncompressedSize, content: () => contentOf(zip, entry) });
  }
  return members;
}

export async function withZip<Result>(
  path: string,
  read: (members: ArchiveMember[]) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: unknown) => Promise.reject(blamed(error) as Error);
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false }).catch(refuse);
  try {
    return await read(await membersOf(zip).catch(refuse));
  } finally {
    zip.close();
  }
}
