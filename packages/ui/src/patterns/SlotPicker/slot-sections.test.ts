import { expect, test } from 'vitest';
import { sectionsOf } from './slot-sections.ts';

function outline(moscowHours: number[], timeZone: string) {
  const midnight = Date.parse('2027-03-11T00:00:00+03:00');
  const slots = moscowHours.map((hour) => ({
    id: String(hour),
    startsAt: midnight + hour * 3_600_000,
    isEnabled: true,
  }));
  return sectionsOf(slots, timeZone).map((section) => [
    section.title.replaceAll('\u00a0', ' '),
    section.slots.map(({ id }) => id).join(),
  ]);
}

test('a few slots are one untitled section, in order of time', () => {
  expect(outline([19, 9, 13], 'Europe/Moscow')).toEqual([['', '9,13,19']]);
});

test('many slots are split by the part of the day', () => {
  expect(outline([4, 5, 11, 12, 13, 14, 15, 17, 18, 23], 'Europe/Moscow')).toEqual([
    ['Ночь', '4'],
    ['Утро', '5,11'],
    ['День', '12,13,14,15,17'],
    ['Вечер', '18,23'],
  ]);
});

test('east of Moscow, late slots stand under the next day', () => {
  expect(outline([16, 17], 'Asia/Vladivostok')).toEqual([
    ['Четверг, 11 марта по вашему времени', '16'],
    ['Пятница, 12 марта по вашему времени', '17'],
  ]);
});

test('west of Moscow, the midnight slot stands under the previous day', () => {
  expect(outline([0], 'Europe/Kaliningrad')).toEqual([['Среда, 10 марта по вашему времени', '0']]);
});

test('no day is named while both clocks agree on it', () => {
  expect(outline([9, 16], 'Asia/Vladivostok')).toEqual([['', '9,16']]);
});
