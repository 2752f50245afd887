import { expect, test } from 'vitest';
import { DEFAULT_REMINDERS, endOfQuiet } from './settings.ts';

test.each([
  ['2027-03-10T21:59+03:00', {}, undefined],
  ['2027-03-10T22:00+03:00', {}, '2027-03-11T08:00+03:00'],
  ['2027-03-11T07:59+03:00', {}, '2027-03-11T08:00+03:00'],
  ['2027-03-11T08:00+03:00', {}, undefined],
  ['2027-03-10T23:00+03:00', { hasQuietHours: false }, undefined],
  ['2027-03-10T16:00+03:00', { timeZone: 'Asia/Vladivostok' }, '2027-03-11T08:00+10:00'],
  ['2027-03-10T12:00+03:00', { quietFrom: 9, quietUntil: 16 }, '2027-03-10T16:00+03:00'],
  ['2027-03-10T23:00+03:00', { quietFrom: 9, quietUntil: 16 }, undefined],
  ['2027-03-10T23:00+03:00', { quietUntil: 0 }, '2027-03-11T00:00+03:00'],
  ['2027-03-27T23:00+01:00', { timeZone: 'Europe/Berlin' }, '2027-03-28T08:00+02:00'],
])('at %s with %o the quiet ends at %s', (now, changes, end) => {
  expect(endOfQuiet({ ...DEFAULT_REMINDERS, ...changes }, Date.parse(now))).toBe(end && Date.parse(end));
});
