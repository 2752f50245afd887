import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import { zipOf } from '../../testing/apple-exports.ts';
import { readTableOf } from '../../testing/read-table.ts';
import { workbookOf } from '../../testing/workbooks.ts';

const TEXT = 'Дата;Давление\r\n15 января 2024;120 на 80\r\n';
const IN_1251 = Buffer.from(TEXT.split('').map((sign) => sign.charCodeAt(0) - (sign >= 'А' ? 0x350 : 0)));

it.each([
  ['UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['Windows-1251', IN_1251],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
])('reads %s', async (_, bytes) => {
  expect((await readTableOf(bytes)).lines).toEqual(['2024-01-15 12:00 bp 120/80']);
});

const formatted = (value, format, formula?) => ({ value, format, formula });

describe('xlsx', () => {
  it.each([false, true])('reads typed cells, with the 1904 system %s', async (date1904) => {
    const day = (serial, format = 'm/d/yy') => formatted(serial - (date1904 ? 1462 : 0), format);
    const rows = [
      ['Дата', 'Время', 'Температура', 'Сатурация', 'Сон', 'Вес'],
      [day(45_355), formatted(0.354166666, 'h:mm'), day(13_302, 'mmm-yy'), formatted(0.97, '0%')],
      [day(45_356), 8.3, null, null, formatted(0.3125, '[h]:mm'), formatted(72.4, 'General', '70+2.4')],
      [null, null, null, null, null, formatted(72.4, 'General', 'AVERAGE(F2:F3)')],
    ];
    const { lines, questions, skipped } = await readTableOf(await workbookOf({ Лист1: rows }, { date1904 }));
    expect(lines).toEqual([
      '2024-03-04 08:30 temperature 36.6',
      '2024-03-04 08:30 oxygen 97',
      '2024-03-05 08:30 sleep 450',
      '2024-03-05 08:30 weight 72.4',
    ]);
    expect(questions).toEqual([]);
    expect(skipped).toEqual([{ reason: 'Итог или среднее, а не измерение', count: 1, rows: [4] }]);
  });

  const pulseOn = (date, pulse) => [
    ['Дата', 'Пульс'],
    [date, pulse],
  ];

  it('reads a sheet for each month, and names one that has nothing', async () => {
    const book = await workbookOf({
      'Декабрь 2023': pulseOn(31, 70),
      Январь: pulseOn(1, 71),
      Врачи: [['Терапевт', 'Петрова']],
    });
    const { lines, notes } = await readTableOf(book);
    expect(lines).toEqual(['2023-12-31 12:00 pulse 70', '2024-01-01 12:00 pulse 71']);
    expect(notes).toContain('На листе «Врачи» нет измерений.');
  });

  it('asks whose sheet to read', async () => {
    const book = await workbookOf({ Мама: pulseOn('15.01.2024', 70), Папа: pulseOn('15.01.2024', 90) });
    expect((await readTableOf(book)).questions.map(({ id }) => id)).toEqual(['sheet']);
    expect((await readTableOf(book, { answers: { sheet: 'sheet-2' } })).lines).toEqual(['2024-01-15 12:00 pulse 90']);
  });

  it('asks about dates that a spreadsheet of another country converted', async () => {
    const book = await workbookOf({ Лист1: [...pulseOn(formatted(45_627, 'm/d/yy'), 70), ['13/01/2024', 71]] });
    expect((await readTableOf(book)).questions.map(({ id }) => id)).toEqual(['swapped-dates']);
    const { lines } = await readTableOf(book, { answers: { 'swapped-dates': 'swapped' } });
    expect(lines).toEqual(['2024-01-12 12:00 pulse 70', '2024-01-13 12:00 pulse 71']);
  });

  it('reads CSV that was pasted into one column', async () => {
    const { lines } = await readTableOf(await workbookOf({ Лист1: [['Date,Pulse'], ['2024-01-15,70']] }));
    expect(lines).toEqual(['2024-01-15 12:00 pulse 70']);
  });
});

async function claimingSize(bytes) {
  const book = await workbookOf({ Лист1: [['Дата']] });
  book.writeUInt32LE(bytes, book.indexOf('PK\u0001\u0002') + 24);
  return book;
}

it.each([
  ['xls', () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'), 'Сохранить как'],
  ['ods', () => zipOf({ mimetype: '', 'content.xml': '' }), 'Сохранить как'],
  ['a web page', () => '<html><table></table></html>', 'веб-страница'],
  ['half a workbook', async () => (await workbookOf({ Лист1: [['Дата']] })).subarray(0, 900), 'повреждён'],
  ['a workbook that unpacks too large', () => claimingSize(2 ** 30), 'В распакованном виде'],
  ['a workbook larger than it claims', () => claimingSize(10), 'повреждён'],
  ['nothing', () => ' \n', 'нет ни одной строки'],
  ['a table with no dates', () => 'Товар;Цена\nХлеб;50', 'не нашлось дат'],
  ['too many columns', () => `Дата;Пульс\n15.01.2024${';70'.repeat(500)}`, 'столбцов'],
  ['too many rows', () => '1\n'.repeat(1_100_000), 'строк'],
  ['an endless line', () => 'а'.repeat(100_000), 'слишком длинная'],
])('refuses %s with the cause', async (_, content, cause) => {
  const refusal = await readTableOf(await content()).catch((error) => error);
  expect(refusal).toBeInstanceOf(UnreadableFile);
  expect(refusal.message).toContain(cause);
});

const SAMPLES = resolve(import.meta.dirname, '../../../../../../shared/data/imports');

describe.skipIf(!existsSync(SAMPLES))(`the exports of devices in ${SAMPLES}`, () => {
  it.each([
    ['omron_connect_intl', 6, '2024-01-15 21:40 bp 142/88'],
    ['omron_connect_us', 4, '2024-01-15 21:40 bp 142/88'],
    ['openscale_v2', 2, '2024-01-16 07:35 weight 78.1'],
    ['openscale_v3', 2, '2024-01-15 07:30 weight 78.4'],
    ['withings_bp', 3, '2024-01-16 07:35 pulse 70'],
    ['withings_weight', 2, '2024-01-15 07:30 weight 78.4'],
  ])('reads %s', async (name, count, line) => {
    const { lines, questions, skipped } = await readTableOf(readFileSync(resolve(SAMPLES, `${name}.csv`)));
    expect({ count: lines.length, questions, skipped }).toEqual({ count, questions: [], skipped: [] });
    expect(lines).toContain(line);
  });
});
