import { appendFile, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toWireValues } from '@medcabinet/api/contract';
import { trackers, type ImportAnswers, type ImportQuestion, type SkippedRows } from '@medcabinet/domain';
import type { Measurement } from '../imports/measurements.ts';
import { readMeasurements } from '../imports/read-measurements.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';

export const isoSecond = (at: number) => `${new Date(at).toISOString().slice(0, 19)}Z`;

const asRecord = ({ metric, at, fields }: Measurement) => ({
  metric: trackers[metric].module,
  at: isoSecond(at),
  ...toWireValues(trackers[metric], fields),
});

/** What has no row, or lies past the rows that a reader lists, is given once with its count. */
function byRow({ reason, count, rows }: SkippedRows) {
  const unlisted = count > rows.length ? [{ row: null, reason, count: count - rows.length }] : [];
  return [...rows.map((row) => ({ row, reason })), ...unlisted];
}

function ask({ id, text, examples, options }: ImportQuestion): string {
  const shown = examples.length > 0 ? ` (${examples.join('; ')})` : '';
  return [`${text}${shown}`, ...options.map(({ value, label }) => `  --answer ${id}=${value}  ${label}`)].join('\n');
}

/** The records wait in a file, because there may be millions and a refusal must print none. */
export async function describeMeasurements(path: string, options: { timeZone: string; answers: ImportAnswers }) {
  const folder = await mkdtemp(join(tmpdir(), 'medcabinet-inspect-'));
  const spool = await open(join(folder, 'records'), 'a+');
  // The open handle keeps the content, and an interrupted command leaves nothing behind.
  await rm(folder, { recursive: true }).catch(() => {});
  let count = 0;
  async function add(batch: Measurement[]) {
    const items = batch.map((each) => `${count++ > 0 ? ',' : ''}${JSON.stringify(asRecord(each))}`);
    await appendFile(spool, items.join(''));
  }
  try {
    const { questions, skipped, ...found } = await readMeasurements(
      path,
      { ...options, now: Date.now() },
      { add, progress() {} },
    );
    if (questions.length > 0) {
      throw new UnreadableFile(`It is ambiguous. Add the flag that is right.\n${questions.map(ask).join('\n')}`);
    }
    const records = spool.createReadStream({ start: 0 });
    return { kind: 'measurements', ...found, count, skipped: skipped.flatMap(byRow), records };
  } catch (error) {
    await spool.close();
    throw error;
  }
}
