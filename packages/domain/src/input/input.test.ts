import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatNumber } from '../wording/numbers.ts';
import {
  dateProblem,
  decimalProblem,
  emailProblem,
  fieldMessages,
  normalizeCode,
  parseDecimal,
  parseTypedDate,
} from './index.ts';

it('keeps the zeros of a code', () => {
  expect(['#0427', ' 04 27\n', '\u202a0427\u202c'].map(normalizeCode)).toEqual(['0427', '0427', '0427']);
});

it('declines the count of characters', () => {
  expect([2, 21].map(fieldMessages.minLength)).toEqual(['Не меньше 2\u00a0символов', 'Не меньше 21\u00a0символа']);
});

describe('emailProblem', () => {
  it.each(['a+b@clinic.healthcare', 'ivan@почта.рф', 'ivan@xn--80a1acny.xn--p1ai', " o'neil@example.org "])(
    'accepts %s',
    (text) => expect(emailProblem(text)).toBeUndefined(),
  );

  it.each([
    'ivan',
    'ivan@mail',
    'a@b.c',
    'a@b@c.ru',
    'a..b@c.ru',
    'a b@c.ru',
    'a@-b.ru',
    'a@b.ru.',
    'a@b,ru',
    'a@1.23',
  ])('refuses %s', (text) => expect(emailProblem(text)).toBe(fieldMessages.invalidEmail));

  it('refuses a huge text by its length', () => {
    expect(emailProblem('a'.repeat(1e6))).toBe(fieldMessages.maxLength(254));
  });
});

describe('decimals', () => {
  it.each([
    ['36,6', 36.6],
    ['36.6', 36.6],
    ['36,', 36],
    [',5', 0.5],
    ['5 240', 5240],
    ['−2', -2],
    ['-0', 0],
    [' ', null],
  ])('reads «%s»', (text, value) => expect(parseDecimal(text)).toBe(value));

  it.each(['120 80', '120/80', '1e3', '0x10', '36,6,', '1,000.5', '-', 'Infinity', '70 кг'])('refuses %s', (text) => {
    expect(parseDecimal(text)).toBeNaN();
  });

  it('reads back what formatNumber wrote', () => {
    fc.assert(
      fc.property(fc.integer(), (hundredths) => {
        expect(parseDecimal(formatNumber(hundredths / 100))).toBe(hundredths / 100);
      }),
    );
  });

  it('names the limit that is broken', () => {
    const rule = { min: 30, max: 45, fractionDigits: 1, unit: '°C' };
    expect([30, 45, 29.9, 366, 36.65, NaN].map((value) => decimalProblem(value, rule))).toEqual([
      undefined,
      undefined,
      'Не меньше 30\u00a0°C',
      'Не больше 45\u00a0°C',
      'Не больше 1\u00a0знака после запятой',
      fieldMessages.invalidNumber,
    ]);
  });
});

describe('typed dates', () => {
  it.each(['05.03.1961', '5/3/1961', '05031961', ' 1961-03-05 '])('reads %s', (text) => {
    expect(parseTypedDate(text)).toBe('1961-03-05');
  });

  it.each([
    ['29.02.2024', undefined],
    ['29.02.2023', fieldMessages.noSuchDate],
    ['05.13.1961', fieldMessages.noSuchDate],
    ['05.03.61', fieldMessages.incompleteDate],
    ['31.12.1899', 'Не раньше 01.01.1900'],
    ['11.03.2027', 'Не позже 10.03.2027'],
  ])('judges %s', (text, problem) => expect(dateProblem(text, { min: '1900-01-01', max: '2027-03-10' })).toBe(problem));
});
