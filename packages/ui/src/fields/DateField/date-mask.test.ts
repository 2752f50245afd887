import { expect, it } from 'vitest';
import { periodNotation } from '../DateRangePicker/period-notation.ts';
import { maskDate } from './date-mask.ts';

const type = (keys, mask) => keys.split('').reduce((text, key) => mask(text + key), '');

it.each([
  ['05031961', '05.03.1961'],
  ['05.03.1961', '05.03.1961'],
  ['5/3/1961', '05.03.1961'],
  ['20-10-1961', '20.10.1961'],
  ['1961-03-05', '1961-03-05'],
  ['050', '05.0'],
])('masks a date typed as %s', (keys, text) => expect(type(keys, maskDate)).toBe(text));

it.each(['0203202709032027', '2.3.2027-9.3.2027', '02.03.2027 - 09.03.2027'])('masks a period typed as %s', (keys) => {
  expect(type(keys, periodNotation({}).mask)).toBe('02.03.2027 – 09.03.2027');
});
