import { expect, it } from 'vitest';
import { UnreadableFile } from '../../../../reading/unreadable-file.ts';
import { zipOf } from '../../../../testing/apple-exports.ts';
import { readTableOf } from '../../../../testing/read-table.ts';
import { workbookParts } from '../../../../testing/workbooks.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const MAIN = 'xl/workbook.xml';

const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
const HEADER = `<row>${text('Дата')}${text('Пульс')}</row>`;
const DAY = text('15.01.2024');
const PULSE = '<c><v>70</v></c>';
const READ = ['2024-01-15 12:00 pulse 70'];

const partsOf = (cells, more = {}) => workbookParts({ sheets: { Лист1: `${HEADER}<row>${cells}</row>` }, ...more });
const read = async (parts) => readTableOf(await zipOf(parts));

function edited(name, edit) {
  const parts = partsOf(DAY + PULSE);
  return { ...parts, [name]: edit(parts[name]) };
}

const styled = (id) => ({
  styles: `<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"><alignment/></xf></cellXfs>`,
});

it.each([
  ['cells with no addresses', partsOf(DAY + PULSE)],
  ['a built-in date format', partsOf(`<c s="1"><v>45306</v></c>${PULSE}`, styled(14))],
  ['a date format of WPS Office', partsOf(`<c s="1"><v>45306</v></c>${PULSE}`, styled(58))],
  ['the date of a strict workbook', partsOf(`<c t="d"><v>2024-01-15T00:00:00.000Z</v></c>${PULSE}`)],
  ['the text that a formula gave', partsOf(`${DAY}<c t="str"><f>"7"&amp;"0"</f><v>70</v></c>`)],
  ['escaped and control characters', partsOf(text('15.01.2024_x000D_\u0001') + PULSE)],
  [
    'a string in several fonts, with a phonetic guide',
    partsOf(`<c t="s"><v>1</v></c>${PULSE}`, {
      strings: '<si/><si><r><t>15.01</t></r><r><t><![CDATA[.2024]]></t></r><rPh><t>99</t></rPh></si>',
    }),
  ],
  ['prefixed names', edited(SHEET, (xml) => xml.replace(/<(\/?)/g, '<$1x:'))],
  ['a byte order mark', edited(SHEET, (xml) => `\uFEFF<?xml version="1.0"?>${xml}`)],
  ['UTF-16', edited(SHEET, (xml) => Buffer.from(`\uFEFF${xml}`, 'utf16le'))],
])('reads %s', async (_, parts) => {
  expect((await read(parts)).lines).toEqual(READ);
});

it.each([
  ['was never computed', '<c><f>35*2</f></c>'],
  ['was saved empty', '<c><f>35*2</f><v/></c>'],
  ['failed', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'],
])('skips a formula that %s', async (_, cell) => {
  const rows = `${HEADER}<row>${DAY}${PULSE}</row><row>${text('16.01.2024')}${cell}</row>`;
  const { lines, skipped } = await read(workbookParts({ sheets: { Лист1: rows } }));
  expect(lines).toEqual(READ);
  expect(skipped.flatMap((group) => group.rows)).toContain(3);
});

it('skips totals whose formula was dragged along', async () => {
  const total = (formula) => `<row><c/><c><f t="shared" si="0">${formula}</f><v>71</v></c></row>`;
  const rows = `${HEADER}<row>${DAY}${PULSE}</row>${total('AVERAGE(B1:B2)')}${total('')}`;
  const { skipped } = await read(workbookParts({ sheets: { Лист1: rows } }));
  expect(skipped).toEqual([{ reason: 'Итог или среднее, а не измерение', count: 2, rows: [3, 4] }]);
});

it('leaves out a hidden sheet, and says so', async () => {
  const rows = `${HEADER}<row>${DAY}${PULSE}</row>`;
  const parts = workbookParts({ sheets: { Черновик: rows.replace('70', '99'), Лист1: rows } });
  const { lines, notes } = await read({ ...parts, [MAIN]: parts[MAIN].replace('sheetId', 'state="hidden" sheetId') });
  expect(lines).toEqual(READ);
  expect(notes).toContain('Скрытый лист «Черновик» не загружается.');
});

it.each([
  ['a sheet that breaks off', edited(SHEET, (xml) => xml.slice(0, -20)), 'повреждён'],
  ['a missing sheet', edited(MAIN, (xml) => xml.replace('"s0"', '"s9"')), 'повреждён'],
  ['one sheet under two tabs', edited(MAIN, (xml) => xml.replace(/<sheet .*?>/, '$&$&')), 'повреждён'],
  ['a missing string', partsOf('<c t="s"><v>5</v></c>'), 'повреждён'],
  ['an entity', edited(SHEET, (xml) => `<!DOCTYPE a [<!ENTITY b "70">]>${xml.replace('70', '&b;')}`), 'повреждён'],
  ['endless nesting', partsOf('<a>'.repeat(100) + '</a>'.repeat(100)), 'повреждён'],
  ['a row beyond the last', partsOf('<c r="A9999999999"><v>1</v></c>'), 'повреждён'],
  ['a far column', partsOf('<c r="XFD2"><v>1</v></c>'), 'столбцов'],
])('refuses %s', async (_, parts, cause) => {
  const refusal = await read(parts).catch((error) => error);
  expect(refusal).toBeInstanceOf(UnreadableFile);
  expect(refusal.message).toContain(cause);
});
