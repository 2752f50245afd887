import { expect, test } from 'vitest';
import { formatAge } from '../booking/patient.ts';
import { asRelative, isSamePerson } from './family-member.ts';

test.each([
  ['2027-03-10', 'меньше месяца'],
  ['2027-03-11', 'меньше месяца'],
  ['2027-02-10', '1 месяц'],
  ['2025-03-11', '23 месяца'],
  ['2025-03-10', '2 года'],
  ['2020-02-29', '7 лет'],
  [undefined, undefined],
])('born on %s, a relative is %s on 10 March 2027', (birthDate, age) => {
  expect(formatAge(asRelative({ id: 1, birthDate }, '2027-03-10'))?.replace('\u00a0', ' ')).toBe(age);
});

test('a twin or a namesake is another person, and another spelling is not', () => {
  const pyotr = { firstName: 'Пётр', lastName: 'Ильин', birthDate: '2020-01-05' };
  expect(isSamePerson(pyotr, { ...pyotr, firstName: 'петр' })).toBe(true);
  expect(isSamePerson(pyotr, { ...pyotr, firstName: 'Павел' })).toBe(false);
  expect(isSamePerson(pyotr, { ...pyotr, birthDate: '1960-01-05' })).toBe(false);
});
