import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import { checkUnpackedSize, FILE_LIMITS } from '../file-limits.ts';
import type { FileFindings, MeasurementOptions, MeasurementSink } from '../measurements.ts';
import { readTable } from '../table/read-table.ts';
import { chooseTables, titleOf } from './choose-tables.ts';
import type { ArchiveMember } from './zip.ts';

const answersUnder = (prefix: string, { answers }: MeasurementOptions) =>
  Object.fromEntries(
    Object.entries(answers).flatMap(([id, value]) => (id.startsWith(prefix) ? [[id.slice(prefix.length), value]] : [])),
  );

/** Reads each table in turn. One that holds no measurements is named among the skipped. */
export async function readTablesOfArchive(
  members: ArchiveMember[],
  options: MeasurementOptions,
  sink: MeasurementSink,
  scratch: string,
): Promise<FileFindings> {
  const { tables, skipped, questions } = chooseTables(members, options.answers);
  if (tables.length > FILE_LIMITS.tablesInArchive) {
    throw new UnreadableFile(`В архиве больше ${FILE_LIMITS.tablesInArchive} таблиц. Оставьте только нужные.`);
  }
  checkUnpackedSize(
    tables.reduce((sum, { bytes }) => sum + bytes, 0),
    FILE_LIMITS.bytesOfTablesInArchive,
  );
  const all: FileFindings = { format: 'table', questions, skipped, notes: [], owner: {} };
  const refusals: string[] = [];
  const path = join(scratch, 'table');
  for (const [index, table] of tables.entries()) {
    const [title, prefix] = [titleOf(table.name), `file-${members.indexOf(table) + 1}-`];
    let hasEmitted = false;
    const tableSink: MeasurementSink = {
      add(measurements) {
        hasEmitted ||= measurements.length > 0;
        return sink.add(measurements);
      },
      progress: (share) => sink.progress((index + share) / tables.length),
    };
    await writeFile(path, table.content());
    try {
      const found = await readTable(path, { ...options, answers: answersUnder(prefix, options) }, tableSink);
      all.questions.push(
        ...found.questions.map((each) => ({ ...each, id: prefix + each.id, text: `Файл ${title}. ${each.text}` })),
      );
      all.skipped.push(...found.skipped.map((each) => ({ ...each, reason: `Файл ${title}. ${each.reason}` })));
      all.notes = [...new Set([...all.notes, ...found.notes])];
      all.owner = { ...found.owner, ...all.owner };
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      // Half of a table must not pass for all of it.
      if (hasEmitted) throw new UnreadableFile(`Файл ${title}. ${error.message}`);
      refusals.push(`Файл ${title} не прочитан. ${error.message}`);
    }
  }
  if (refusals.length > 0 && refusals.length === tables.length) throw new UnreadableFile(refusals[0]);
  all.skipped.push(...refusals.map((reason) => ({ reason, count: 1, rows: [] })));
  return all;
}
