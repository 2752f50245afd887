import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readPlaces } from './read-places.ts';

const CLEAN = `address,region,city,postal_code,oktmo,population
"Орловская обл, г Орёл",Орловская обл,г Орёл,302000,54701000001,317854
г Барнаул,Алтайский край,г Барнаул,656000,01701000001,635585
`;

const read = (content) => readPlaces(Buffer.from(content)).places;

function encode(text, encoding) {
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from(text.split('').map((letter) => alphabet.indexOf(letter)));
}

const FROM_A_SPREADSHEET = `Города России;;;;;

Население (чел.);ОКТМО;Город;Почтовый индекс;Адрес;Регион
317\u00a0854;54701000001;г Орёл;302000,00;Орловская обл, г Орёл;Орловская обл
;;;;;
635 585;1701000001; г Барнаул ;6,56000E+05;г Барнаул;Алтайский край
Итого;;;;;
`;

test('reads a clean file', () => {
  expect(read(CLEAN)).toMatchObject([
    { address: 'Орловская обл, г Орёл', city: 'г Орёл', postalCode: '302000', population: 317_854 },
    { address: 'г Барнаул', region: 'Алтайский край', oktmo: '01701000001' },
  ]);
});

test.each([
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['CRLF and blank lines', `\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ...['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic'].map((encoding) => [encoding, encode(CLEAN, encoding)]),
  [
    'a title, semicolons, Russian headers in another order and spoilt numbers',
    encode(FROM_A_SPREADSHEET, 'windows-1251'),
  ],
  ['two copies joined', `${CLEAN}\uFEFF${CLEAN}`],
])('reads a file with %s like the clean one', (_, content) => {
  expect(read(content)).toEqual(read(CLEAN));
});

test('makes the address from its parts, and reads a bare list of addresses', () => {
  const parts = 'region_type,region,city_type,city\nобл,Тверская,г,Торжок\nРесп,Коми,г,Ухта\nг,Москва,,\n';
  const addresses = ['Тверская обл, г Торжок', 'Респ Коми, г Ухта', 'г Москва'];
  expect(read(parts).map(({ address }) => address)).toEqual(addresses);
  expect(read(['Адрес', ...addresses].join('\n')).map(({ address }) => address)).toEqual(addresses);
});

test.each([
  ['', /is empty/],
  ['city\n', /no rows/],
  ['Тверь,170000\n', /No header row/],
  ['PK\u0003\u0004', /workbook/],
  ['city,Город\nа,б', /Columns 1 \("city"\) and 2 \("Город"\)/],
  ['address,zip\n\nТверская обл, г Тверь,170000', /2 cells, and line 3 has 3/],
  ['city,zip\nТверь,1\n"Орёл,2\nТула,3', /Line 3 has a quote/],
  ['city,oktmo\nТверь,2.87E+10', /Line 2: the OKTMO code "2.87E\+10"/],
  ['city,zip\n,170000', /Line 2 names neither/],
  ['city\nТверь\n????', /Line 3 .* wrong encoding/],
  [`city\n${Buffer.from('Тверь').toString('latin1')}`, /Line 2 .* wrong encoding/],
])('refuses %j with the cause', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

const FULL_LIST = resolve(import.meta.dirname, '../../../../../shared/data/reference/city.csv');

test('reads the published list of cities', ({ skip }) => {
  skip(!existsSync(FULL_LIST), `${FULL_LIST} is absent`);
  const places = read(readFileSync(FULL_LIST));
  expect(places).toHaveLength(1117);
  expect(places.find(({ address }) => address === 'г Москва').city).toBe('г Москва');
});
