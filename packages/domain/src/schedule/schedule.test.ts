import { expect, test } from 'vitest';
import { applyScheduleEdit, coversSlot, formatDayMinute, parseDayMinute, scheduleProblems } from './schedule.ts';

const shift = (from, to, weekday = 3) => ({
  weekday,
  startMinute: parseDayMinute(from),
  endMinute: parseDayMinute(to),
});

test.each([
  ['9', '09:00'],
  [' 9:30 ', '09:30'],
  ['09.30', '09:30'],
  ['930', '09:30'],
  ['1800', '18:00'],
  ['24', '24:00'],
])('reads the time %j as %s', (text, time) => {
  expect(formatDayMinute(parseDayMinute(text))).toBe(time);
});

test.each([
  [[shift('9', '13'), shift('13', '24'), shift('0', '13', 4)], {}],
  [[shift('утро', '9:75')], { 'shifts.0.start': /от 00:00 до 24:00/, 'shifts.0.end': /от 00:00 до 24:00/ }],
  [[shift('9:15', '25')], { 'shifts.0.start': /00 или 30/, 'shifts.0.end': /до 24:00/ }],
  [[shift('22', '6')], { 'shifts.0.end': /Ночную смену/ }],
  [[shift('9', '13'), shift('12:30', '18')], { 'shifts.1.start': /Пересекается с 09:00–13:00/ }],
])('judges the shifts %j', (shifts, problems) => {
  const expected = Object.entries(problems).map(([name, text]) => [name, expect.stringMatching(text)]);
  expect(scheduleProblems({ shifts, absences: [] })).toEqual(Object.fromEntries(expected));
});

test('refuses an absence that is reversed or on no real day', () => {
  const absences = [
    { start: '2027-03-12', end: '2027-03-11' },
    { start: '2027-02-30', end: '2027-03-11' },
    { start: '2027-03-11', end: '2027-03-11' },
  ];
  expect(Object.keys(scheduleProblems({ shifts: [], absences }))).toEqual(['absences.0', 'absences.1']);
});

test('covers a slot by the Moscow clock, and only if all of it fits', () => {
  const schedule = { shifts: [shift('0', '1')], absences: [{ start: '2027-03-17', end: '2027-03-17' }] };
  const covers = (time) => coversSlot(schedule, Date.parse(`2027-03-${time}+03:00`));
  expect(['10T00:00', '10T00:30', '24T00:00'].map(covers)).toEqual([true, true, true]);
  expect(['09T23:30', '10T01:00', '11T00:00', '17T00:00'].map(covers)).toEqual([false, false, false, false]);
});

test('an edit made on an old copy keeps what was saved meanwhile on other days', () => {
  const until = (weekday, hour) => ({ weekday, startMinute: 480, endMinute: hour * 60 });
  const off = (day) => ({ start: `2027-05-0${day}`, end: `2027-05-0${day}` });
  const opened = { shifts: [until(1, 22), until(2, 22), until(3, 22), until(4, 22)], absences: [off(1), off(2)] };
  const edited = { shifts: [until(2, 16), until(3, 22), until(4, 22)], absences: [off(2), off(3)] };
  const latest = { shifts: [until(1, 22), until(2, 20), until(3, 15)], absences: [off(1), off(4)] };
  expect(applyScheduleEdit(opened, edited, latest)).toEqual({
    shifts: [until(2, 16), until(3, 15)],
    absences: [off(3), off(4)],
  });
});
