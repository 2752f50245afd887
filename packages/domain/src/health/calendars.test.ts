import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, daysBetween } from '../time/plain-date.ts';
import { cycleDayOf, daysOverdue, menstruationProblem, planCycles } from './cycle.ts';
import { datesIn } from './date-range.ts';
import { countDoses, courseDates, courseDayOf } from './medicine-course.ts';
import { gestationOn, pregnancyFrom } from './pregnancy.ts';

const days = (start, count = 5) => ({ start, end: addDays(start, count - 1) });
const beforeLeapDay = fc.integer({ min: 0, max: 100 }).map((count) => addDays('2028-02-29', -count));

describe('cycles', () => {
  test('ovulation is 14 days before the next menstruation, and the window is that day and the five before', () => {
    const [current, next] = planCycles([days('2028-02-15')], 28);
    expect(current).toMatchObject({ isForecast: false, ovulation: '2028-02-29', fertile: days('2028-02-24', 6) });
    expect(next).toMatchObject({ isForecast: true, menstruation: days('2028-03-14') });
  });

  test('across a leap day, each day belongs to one cycle and the days are numbered without a skip', () => {
    fc.assert(
      fc.property(beforeLeapDay, fc.integer({ min: 25, max: 45 }), (start, length) => {
        const cycles = planCycles([days(start)], length);
        const found = datesIn(days(start, length * 4)).map((date) => cycleDayOf(cycles, date));
        expect(found.map((day) => day.number)).toEqual(found.map((_, index) => (index % length) + 1));
        expect(found.filter((day) => day.chance === 'favorable')).toHaveLength(6 * 4);
        expect(cycles.map(({ ovulation, end }) => daysBetween(ovulation, end) + 1)).toEqual([14, 14, 14, 14]);
      }),
      { numRuns: 40 },
    );
  });

  test('history refines the usual length, and an unrecorded month neither counts nor gets an ovulation', () => {
    const cycles = planCycles([days('2027-03-06'), days('2026-11-01'), days('2027-01-01'), days('2027-02-02')], 26);
    expect(cycles[0].ovulation).toBeUndefined();
    expect(cycleDayOf(cycles, '2026-12-01')?.chance).toBe('unknown');
    expect(cycles[4].menstruation.start).toBe(addDays('2027-03-06', 30));
  });

  test('nothing recorded gives no forecast, and a nonsensical usual length falls back to 28 days', () => {
    expect(planCycles([])).toEqual([]);
    expect(planCycles([days('2027-03-01')], NaN)[1].menstruation.start).toBe('2027-03-29');
  });

  test('a day knows what comes next, and a missed start is counted as overdue', () => {
    const cycles = planCycles([days('2027-03-01')]);
    expect(cycleDayOf(cycles, '2027-03-08')).toMatchObject({
      chance: 'average',
      next: { event: 'ovulation', inDays: 7 },
    });
    expect(cycleDayOf(cycles, '2027-03-28')).toMatchObject({
      chance: 'low',
      next: { event: 'menstruation', inDays: 1 },
    });
    expect(['2027-03-29', '2027-04-02'].map((today) => daysOverdue(cycles, today))).toEqual([0, 4]);
  });

  test.each([
    [days('2027-03-01', 2), 'length'],
    [days('2027-03-10', 3), undefined],
    [days('2027-03-01', 11), undefined],
    [days('2027-03-01', 12), 'length'],
    [days('2027-03-11'), 'future'],
    [days('2027-02-05'), 'overlap'],
  ])('recording %o: %s', (range, problem) => {
    expect(menstruationProblem(range, [days('2027-02-01')], '2027-03-10')).toBe(problem);
  });
});

describe('pregnancy', () => {
  test('15 January 2024 gives 21 October, and the start wins over the other dates', () => {
    expect(pregnancyFrom({ start: '2024-01-15', conception: '2024-03-01' })?.due).toBe('2024-10-21');
    expect(pregnancyFrom({})).toBeUndefined();
  });

  test('across a leap day, any one date gives the same three and the due date is 40 weeks', () => {
    fc.assert(
      fc.property(beforeLeapDay, (start) => {
        const pregnancy = pregnancyFrom({ start });
        expect(pregnancyFrom({ conception: pregnancy.conception })).toEqual(pregnancy);
        expect(pregnancyFrom({ due: pregnancy.due })).toEqual(pregnancy);
        expect(daysBetween(pregnancy.conception, pregnancy.due)).toBe(266);
        expect(gestationOn(pregnancy, pregnancy.due)).toEqual({ weeks: 40, days: 0, trimester: 3, daysToDue: 0 });
      }),
    );
  });

  test('trimesters turn at 14 and 28 weeks, and the count stops after 43', () => {
    const pregnancy = pregnancyFrom({ start: '2027-01-01' });
    const trimesters = [-1, 97, 98, 195, 196, 307, 308].map(
      (day) => gestationOn(pregnancy, addDays('2027-01-01', day))?.trimester,
    );
    expect(trimesters).toEqual([undefined, 1, 2, 2, 3, 3, undefined]);
  });
});

describe('medicine courses', () => {
  const course = { beginDate: '2028-02-25', durationDays: 7, times: ['08:00', '23:30'] };

  test('a course ends on begin + duration − 1', () => {
    expect(courseDates(course).end).toBe('2028-03-02');
    const numbers = ['2028-02-24', '2028-02-25', '2028-03-02', '2028-03-03'].map((date) => courseDayOf(course, date));
    expect(numbers).toEqual([undefined, 1, 7, undefined]);
    expect(courseDayOf({ ...course, durationDays: 1e9 }, '2029-02-25')).toBe(367);
    expect(courseDayOf({ ...course, durationDays: NaN }, course.beginDate)).toBeUndefined();
  });

  test('a dose counts once, on its scheduled day', () => {
    const dose = { date: '2028-02-25', time: '23:30' };
    const marked = { ...course, taken: [dose, dose] };
    expect(countDoses(marked, days('2028-02-20', 6))).toEqual({ planned: 2, taken: 1 });
    expect(countDoses(marked, days('2028-02-26', 1))).toEqual({ planned: 2, taken: 0 });
  });
});
