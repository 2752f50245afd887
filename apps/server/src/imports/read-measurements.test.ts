import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { readInWorker } from '../reading/read-in-worker.ts';
import { appleExport, appleRecord, zipOf } from '../testing/apple-exports.ts';
import { ecgCsv } from '../testing/ecg-traces.ts';
import { FILE_LIMITS } from './file-limits.ts';
import { readAnyFormat } from './pick-reader.ts';
import { readMeasurements } from './read-measurements.ts';

const folder = mkdtempSync(join(tmpdir(), 'medcabinet-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const OPTIONS = { timeZone: 'UTC', now: Date.parse('2025-01-01T00:00:00Z'), answers: {} };

function saved(content) {
  const path = join(folder, `upload-${readdirSync(folder).length}`);
  writeFileSync(path, content);
  return path;
}

async function read(content, answers = {}) {
  const values = [];
  const sink = { add: async (batch) => void values.push(...batch.map(({ fields }) => fields.value)), progress() {} };
  const findings = await readAnyFormat(saved(await content), {
    options: { ...OPTIONS, answers },
    sink,
    scratch: folder,
  });
  return { ...findings, values };
}

const xml = appleExport([appleRecord('HeartRate', 66, 'count/min')]);
const cda = '<?xml version="1.0"?><ClinicalDocument/>';
const table = (pulse) => `Дата;Время;Пульс\n15.01.2024;08:05;${pulse}\n`;

/** Changes bytes that yazl would not write. */
const edited = async (zip, from, to) => Buffer.from((await zip).toString('latin1').replaceAll(from, to), 'latin1');

async function withEntryField(zip, offset, change) {
  const bytes = await zip;
  const at = bytes.indexOf('PK\u0001\u0002') + offset;
  bytes.writeUInt32LE(change(bytes.readUInt32LE(at)), at);
  return bytes;
}

describe('the reader is picked by content', () => {
  test.each([
    ['bare XML', () => xml],
    ['a Russian phone’s zip', () => zipOf({ 'a/export_cda.xml': cda, 'a/экспорт.xml': xml, 'a/ecg.csv': ecgCsv() })],
    ['zip64', () => zipOf({ 'export.xml': xml }, { forceZip64Format: true })],
    ['a zip from macOS', () => zipOf({ '__MACOSX/._export.xml': xml, '.DS_Store': '', 'export.xml': xml })],
    ['a zip from Windows', () => edited(zipOf({ 'a/NAME.xml': xml }), 'a/NAME', 'a\\\u00ED\u00AA\u00E1\u00AF')],
    ['a zip in a zip', async () => zipOf({ 'export.zip': await zipOf({ 'export.xml': xml }) })],
    ['a table', () => table(66)],
    ['a zipped table', () => zipOf({ 'дневник.csv': table(66), 'README.txt': 'Привет' })],
    ['a Withings archive', () => zipOf({ 'bp.csv': table(66), 'raw_hr_hr.csv': table(99) })],
    ['our archive', () => zipOf({ 'Дневники/Анна/Измерения.csv': table(66), 'Файлы/1.csv': table(99) })],
  ])('%s', async (_, content) => {
    expect(await read(content())).toMatchObject({ values: [66], questions: [] });
  });

  test('and a family’s archive asks whose diary to take', async () => {
    const zip = zipOf({ 'Дневники/Анна/Измерения.csv': table(66), 'Дневники/Миша/Измерения.csv': table(99) });
    const { values, questions } = await read(zip);
    expect([values, questions[0].options.map(({ label }) => label)]).toEqual([
      [],
      ['Из папки «Анна»', 'Из папки «Миша»'],
    ]);
    expect(await read(zip, { folder: questions[0].options[1].value })).toMatchObject({ values: [99], questions: [] });
  });

  test.each([
    ['пуст', () => ''],
    ['PDF', () => '%PDF-1.7'],
    ['только архивы zip', () => 'Rar!\u001A\u0007'],
    ['export_cda.xml', () => cda],
    ['нет файла с измерениями', () => zipOf({ 'export_cda.xml': cda })],
    ['несколько выгрузок', () => zipOf({ 'a/export.xml': xml, 'b/export.xml': xml })],
    ['другие архивы', async () => zipOf({ 'a.zip': await zipOf({ 'b.zip': await zipOf({ 'export.xml': xml }) }) })],
    ['скачан не до конца', async () => (await zipOf({ 'export.xml': xml })).subarray(0, 200)],
    ['Архив повреждён', () => edited(zipOf({ 'export.xml': xml }, { compress: false }), '"66"', '"67"')],
    ['Архив повреждён', () => withEntryField(zipOf({ 'export.xml': xml }), 24, () => 10)],
    ['паролем', () => withEntryField(zipOf({ 'export.xml': xml }), 8, (flags) => flags | 1)],
    ['В распакованном виде', () => withEntryField(zipOf({ 'a.csv': table(66) }), 24, () => 2 ** 30)],
  ])('or the file is refused with «%s»', async (words, content) => {
    await expect(read(content())).rejects.toThrow(words);
  });

  test('and a zip is read up to the limit of files, hidden ones included, and refused past it', async () => {
    // Packing 50,000 files would take seconds.
    const { archiveMembers } = FILE_LIMITS;
    FILE_LIMITS.archiveMembers = 2;
    onTestFinished(() => void Object.assign(FILE_LIMITS, { archiveMembers }));
    const full = { 'export.xml': xml, 'export_cda.xml': cda };
    expect((await read(zipOf(full))).values).toEqual([66]);
    await expect(read(zipOf({ ...full, '.DS_Store': '' }))).rejects.toThrow('В архиве больше 2 файлов');
  });

  test('and a zip of too many tables is refused', async () => {
    const tables = Array.from({ length: FILE_LIMITS.tablesInArchive + 1 }, (_, at) => [`${at}.csv`, table(66)]);
    await expect(read(zipOf(Object.fromEntries(tables)))).rejects.toThrow('В архиве больше 100 таблиц');
  });

  test('and a file that is too large is refused unread', async () => {
    const path = saved(xml);
    truncateSync(path, FILE_LIMITS.bytes + 1);
    await expect(readAnyFormat(path, {})).rejects.toThrow('Файл больше');
  });
});

describe('the reader process', () => {
  const long = saved(appleExport(Array.from({ length: 3000 }, () => appleRecord('HeartRate', 66, 'count/min'))));

  test('streams batches and progress, and waits for a slow sink while an ECG is read', async () => {
    const [sizes, shares] = [[], []];
    const sink = {
      async add({ length }) {
        sizes.push(length);
        if (sizes.length > 1) return;
        const { measures } = await readInWorker('ecg', Buffer.from(ecgCsv(72, 30)), OPTIONS);
        expect([measures.pulse.medium, sizes.length]).toEqual([72, 1]);
      },
      progress: (share) => void shares.push(share),
    };
    expect((await readMeasurements(long, OPTIONS, sink)).format).toBe('apple-health');
    expect([sizes.reduce((sum, size) => sum + size), Math.max(...sizes), shares.at(-1)]).toEqual([3000, 1000, 1]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });

  test('stops when it is cancelled or the sink fails', async () => {
    const stop = new AbortController();
    let batches = 0;
    async function cancel() {
      batches += 1;
      stop.abort();
    }
    const [cancelled, failed] = await Promise.allSettled([
      readMeasurements(long, OPTIONS, { add: cancel, progress() {} }, stop.signal),
      readMeasurements(long, OPTIONS, { add: () => Promise.reject(new Error('Disk full')), progress() {} }),
    ]);
    expect([cancelled.reason.name, batches, failed.reason.message]).toEqual(['AbortError', 1, 'Disk full']);
  });
});
