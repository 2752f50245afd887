import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { CSV_HEAD } from '../../../exports/csv/write-csv.ts';
import { UnreadableFile } from '../../../reading/unreadable-file.ts';
import { MEGABYTE, TABLE_LIMITS } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { textSheet } from './text-sheet.ts';

const HEAD_BYTES = Buffer.byteLength(CSV_HEAD);
const HEADER = `${CSV_HEAD.trim()}\n`;
const PART_BYTES = MEGABYTE;

/** The cabinet's own CSV, where each row says everything about itself, so that it can be read in parts. */
export async function isLongExport(path: string): Promise<boolean> {
  if ((await stat(path)).size <= PART_BYTES) return false;
  const head = await text(createReadStream(path, { end: HEAD_BYTES - 1 }));
  return head.trim() === CSV_HEAD.trim();
}

/** Each part has the header, and the numbers that its rows have in the file. */
export async function* partsOfExport(path: string): AsyncGenerator<{ sheet: Sheet; share: number }> {
  const { size } = await stat(path);
  const stream = createReadStream(path, { start: HEAD_BYTES, encoding: 'utf8', highWaterMark: PART_BYTES });
  let [rest, linesBefore] = ['', 0];
  let held: string[] = [];
  function partOf(lines: string[]) {
    const sheet = textSheet(HEADER + lines.join('\n'));
    for (const row of sheet.rows) row.number = (row.number ?? 0) + linesBefore;
    linesBefore += lines.length;
    return { sheet, share: stream.bytesRead / size };
  }
  for await (const chunk of stream) {
    const lines = (rest + String(chunk)).split(/\r?\n/);
    rest = lines.pop() ?? '';
    if (rest.length > TABLE_LIMITS.lineLength)
      throw new UnreadableFile(
        `Строка ${linesBefore + held.length + lines.length + 2} слишком длинная. Похоже, файл повреждён.`,
      );
    held = held.concat(lines);
    // The end goes with the part before it, since a few stray lines alone are no table.
    if (size - stream.bytesRead > PART_BYTES) yield partOf(held.splice(0));
  }
  yield partOf([...held, rest]);
}
