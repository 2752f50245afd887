import { timeAxisOf } from '@medcabinet/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moment, month, week } from '../diary.fixtures.ts';
import { layOutChart, placeOf, readingNear, valueAxisFor } from './chart-layout.ts';
import { foldIntoColumns, readingsWithin } from './readings.ts';

const axisOf = (period) => timeAxisOf(period, 'calendar', 'Europe/Moscow');
const reading = (at, value, severity) => ({
  at,
  low: value,
  high: value,
  assessment: severity && { label: '', severity },
});
const phone = { px: 260, rem: 16 };

test('folding keeps the highest, the lowest and the urgent reading', () => {
  const time = axisOf(month);
  const point = fc.tuple(fc.integer({ min: time.from, max: time.to - 1 }), fc.integer({ min: 30, max: 220 }));
  fc.assert(
    fc.property(
      fc.array(point, { minLength: 1, maxLength: 300, size: 'max' }),
      fc.integer({ min: 1, max: 40 }),
      (points, columns) => {
        const all = points.map(([at, value], index) => reading(at, value, index === 0 ? 'urgent' : 'normal'));
        const marks = foldIntoColumns(readingsWithin(all, time).readings, time, columns);
        const values = points.map(([, value]) => value);
        expect(marks.length).toBeLessThanOrEqual(columns);
        expect(Math.max(...marks.map(({ highest }) => highest.high))).toBe(Math.max(...values));
        expect(Math.min(...marks.map(({ lowest }) => lowest.low))).toBe(Math.min(...values));
        expect(marks.map(({ worst }) => worst)).toContain(all[0]);
      },
    ),
  );
});

test('a period takes its first instant and leaves its last to the next one', () => {
  const time = axisOf(week);
  const all = [time.to, time.from, time.from - 1].map((at) => reading(at, 70));
  expect(readingsWithin(all, time)).toEqual({ readings: [all[1]], unreadable: 0 });
});

test('an axis that grew ends on a round number beyond the reading', () => {
  expect(valueAxisFor([0, 200], [reading(0, 220)], [])).toEqual([0, 250]);
  expect(valueAxisFor([80, 100], [reading(0, 76)], [])).toEqual([75, 100]);
  expect(valueAxisFor([34, 43], [reading(0, 36.6)], [NaN])).toEqual([34, 43]);
});

test("a day's only reading stands over its label, and each of two can be pointed at", () => {
  const readings = [reading(moment(3, 0), 60), reading(moment(0, 6), 70), reading(moment(0, 18), 80)];
  const layout = layOutChart(readings, axisOf(week), [0, 140], phone);
  const places = readings.map((each) => placeOf(each, layout));
  expect(places.map((place) => Number((place * 7).toFixed(2)))).toEqual([3.5, 6.25, 6.75]);
  expect(places.map((x) => readingNear({ x, y: 0.5 }, layout))).toEqual(readings);
});
