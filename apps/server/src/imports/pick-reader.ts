import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { readAppleHealth } from './apple/read-apple-health.ts';
import { hasTables } from './archive/choose-tables.ts';
import { readTablesOfArchive } from './archive/read-tables.ts';
import { withZip, type ArchiveMember } from './archive/zip.ts';
import { formatOf, headOf } from './file-format.ts';
import { checkFileSize, checkUnpackedSize } from './file-limits.ts';
import type { FileFindings, MeasurementOptions, MeasurementSink } from './measurements.ts';
import { readTable } from './table/read-table.ts';

const WANTED = 'Подойдёт выгрузка из «Здоровья» на iPhone (zip или XML) или таблица CSV либо xlsx.';

const REFUSALS = {
  'other-archive': 'Мы читаем только архивы zip. Распакуйте этот архив и загрузите файл из него.',
  picture: `Это PDF, фотография или видео. ${WANTED}`,
  'clinical-document':
    'Это файл export_cda.xml, в нём есть не всё. Загрузите весь архив или файл «экспорт.xml» из него.',
};

const WORKBOOK_MARKS = new Set(['[Content_Types].xml', 'xl/workbook.xml', 'mimetype']);

interface Reading {
  options: MeasurementOptions;
  sink: MeasurementSink;
  /** An empty folder for what has to be unpacked. */
  scratch: string;
}

async function findAppleExport(members: ArchiveMember[]): Promise<ArchiveMember | undefined> {
  let found: ArchiveMember | undefined;
  // Its name is in the language of the phone.
  for (const member of members.filter(({ name }) => /\.xml$/i.test(name))) {
    if (formatOf(await headOf(member.content())) !== 'apple-health') continue;
    if (found) throw new UnreadableFile('В архиве несколько выгрузок из «Здоровья». Загрузите их по одной.');
    found = member;
  }
  return found;
}

function readZip(path: string, reading: Reading, isNested = false): Promise<FileFindings> {
  const { options, sink, scratch } = reading;
  return withZip(path, async (members) => {
    if (members.some(({ name }) => WORKBOOK_MARKS.has(name))) return readTable(path, options, sink);
    const apple = await findAppleExport(members);
    if (apple) {
      checkUnpackedSize(apple.bytes);
      return readAppleHealth(apple.content(), apple.bytes, options, sink);
    }
    if (hasTables(members)) return readTablesOfArchive(members, options, sink, scratch);
    const [inner, ...others] = members.filter(({ name }) => /\.zip$/i.test(name));
    if (!inner) throw new UnreadableFile(`В архиве нет файла с измерениями. ${WANTED}`);
    if (isNested || others.length > 0) {
      throw new UnreadableFile('В архиве лежат другие архивы. Распакуйте его и загрузите их по одному.');
    }
    checkFileSize(inner.bytes);
    const unpacked = join(scratch, 'archive');
    await writeFile(unpacked, inner.content());
    return readZip(unpacked, reading, true);
  });
}

/** Goes by the content, because an upload has no name to trust. */
export async function readAnyFormat(path: string, reading: Reading): Promise<FileFindings> {
  const { size } = await stat(path);
  checkFileSize(size);
  const format = formatOf(await headOf(createReadStream(path)));
  if (format === 'zip') return readZip(path, reading);
  if (format === 'table') return readTable(path, reading.options, reading.sink);
  if (format === 'apple-health') return readAppleHealth(createReadStream(path), size, reading.options, reading.sink);
  throw new UnreadableFile(REFUSALS[format]);
}
