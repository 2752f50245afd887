import { readFile } from 'node:fs/promises';
import { instantInZone, parseTypedDate, readingTimeProblem, trackers, valueProblems } from '@medcabinet/domain';
import { parse } from 'csv-parse/sync';
import { plainTextOf } from '../../reading/plain-text.ts';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import type { Measurement, MeasurementReader } from '../measurements.ts';

export const readTable: MeasurementReader = async (path, { timeZone, now }, sink) => {
  const text = plainTextOf(await readFile(path));
  const rows = parse(text, { delimiter: text.includes(';') ? ';' : ',', relax_column_count: true, relax_quotes: true });
  const top = rows.findIndex((row) => row.some((cell) => /^(дата|date)$/i.test(cell)));
  const header = rows[top];
  if (!header) throw new UnreadableFile('В таблице нет столбца «Дата».');
  const found: Measurement[] = [];
  const unread: number[] = [];
  for (const [index, row] of rows.entries()) {
    if (index <= top || !row.some(Boolean)) continue;
    const cell = (name: RegExp) => row[header.findIndex((title) => name.test(title))] ?? '';
    const date = parseTypedDate(cell(/^(дата|date)$/i));
    const [hour = 12, minute = 0] = (cell(/^(время|time)$/i) || '12').split(':').map(Number);
    const at = date && hour + minute >= 0 ? instantInZone(date, hour * 60 + minute, timeZone) : 0;
    const [high, low] = cell(/^(давление|ад)/i)
      .split('/')
      .map(Number);
    const candidates: Measurement[] = [
      { metric: 'accurate-pressure', at, fields: { high, low } },
      { metric: 'pulse', at, fields: { value: Number(cell(/^(пульс|pulse)/i)) } },
    ];
    const valid = candidates.filter(
      ({ metric, fields }) =>
        !readingTimeProblem(at, now) && Object.keys(valueProblems(trackers[metric], fields)).length === 0,
    );
    if (valid.length === 0) unread.push(index + 1);
    found.push(...valid);
  }
  await sink.add(found);
  sink.progress(1);
  const skipped = [{ reason: 'Нет даты или измерения', count: unread.length, rows: unread.slice(0, 10) }];
  return { format: 'table', questions: [], skipped: unread.length > 0 ? skipped : [], notes: [], owner: {} };
};
