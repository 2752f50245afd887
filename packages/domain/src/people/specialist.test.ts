import { expect, it } from 'vitest';
import { formatExperience } from './specialist.ts';

it.each([
  [0.5, 'Менее года'],
  [1, 'Стаж 1\u00a0год'],
  [2, 'Стаж 2\u00a0года'],
  [11, 'Стаж 11\u00a0лет'],
  [21, 'Стаж 21\u00a0год'],
  ['2015-03-10', 'Стаж 12\u00a0лет'],
  ['2015-03-11', 'Стаж 11\u00a0лет'],
  [undefined, undefined],
])('writes experience %j as %j', (experience, text) => {
  expect(formatExperience({ id: 1, experience }, '2027-03-10')).toBe(text);
});
