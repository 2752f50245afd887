import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../time/plain-date.ts';
import { fitAxis } from './chart-axis.ts';
import { pagePeriod, periodDates, timeAxisOf } from './chart-period.ts';
import { formatDateRange } from './date-range.ts';
import { decimate } from './decimation.ts';
import { ecgInterval, ecgPaperFor } from './ecg-paper.ts';

const today = '2027-03-10';

describe('value axes', () => {
  test.each([
    [[0, 140], [165], [0, 170]],
    [[0, 200], [220], [0, 220]],
    [[80, 100], [76], [76, 100]],
    [[40, 160], [14], [10, 160]],
    [
      [34, 43],
      [36.6, NaN, Infinity],
      [34, 43],
    ],
    [[34, 43], [], [34, 43]],
  ])('%j with %j becomes %j', (axis, values, grown) => {
    expect(fitAxis(axis, values)).toEqual(grown);
  });

  test('an axis holds every value and never shrinks', () => {
    fc.assert(
      fc.property(fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true })), (values) => {
        const [from, to] = fitAxis([34, 43], values);
        expect([34, 43, ...values].filter((value) => value < from || value > to)).toEqual([]);
      }),
    );
  });
});

describe('periods', () => {
  test('a week and a month are the last 7 and 31 days', () => {
    expect(periodDates({ length: 'week', end: today }).start).toBe('2027-03-04');
    expect(periodDates({ length: 'month', end: today }).start).toBe('2027-02-08');
  });

  test('paging never passes today, and going back skips no day', () => {
    const period = fc.record({
      length: fc.constantFrom('day', 'week', 'month'),
      end: fc.integer({ min: -90, max: 0 }).map((days) => addDays(today, days)),
    });
    fc.assert(
      fc.property(period, fc.nat(5), (current, pages) => {
        expect(pagePeriod(current, pages, today).end <= today).toBe(true);
        expect(addDays(pagePeriod(current, -1, today).end, 1)).toBe(periodDates(current).start);
      }),
    );
  });

  test("a day has nine ticks on the patient's clock, and the sleep day starts the evening before", () => {
    const axis = (kind) => timeAxisOf({ length: 'day', end: today }, kind, 'Asia/Vladivostok');
    expect(axis('calendar').ticks.map(({ hour }) => hour)).toEqual([0, 3, 6, 9, 12, 15, 18, 21, 24]);
    expect(axis('calendar').from).toBe(Date.parse('2027-03-10T00:00+10:00'));
    expect(axis('sleep').ticks.map(({ hour }) => hour)).toEqual([18, 21, 0, 3, 6, 9, 12, 15, 18]);
    expect(axis('sleep').from).toBe(Date.parse('2027-03-09T18:00+10:00'));
  });

  test('the day on which clocks go forward is 23 hours long', () => {
    const { from, to } = timeAxisOf({ length: 'day', end: '2027-03-28' }, 'calendar', 'Europe/Berlin');
    expect((to - from) / 3_600_000).toBe(23);
  });

  test.each([
    ['2027-03-10', '2027-03-10', '10 марта'],
    ['2027-03-04', '2027-03-10', '4–10 марта'],
    ['2027-02-08', '2027-03-10', '8 февраля – 10 марта'],
    ['2026-03-04', '2026-03-10', '4–10 марта 2026'],
    ['2026-12-28', '2027-01-03', '28 декабря 2026 – 3 января 2027'],
  ])('%s to %s reads «%s»', (start, end, text) => {
    expect(formatDateRange({ start, end }, today).replaceAll('\u00a0', ' ')).toBe(text);
  });
});

describe('decimation', () => {
  test('each bucket keeps its peak, its trough and its gap, in order and in at most three samples', () => {
    const sample = fc.oneof(
      { weight: 20, arbitrary: fc.integer({ min: -999, max: 999 }) },
      { weight: 1, arbitrary: fc.constant(NaN) },
    );
    fc.assert(
      fc.property(
        fc.array(sample, { maxLength: 300, size: 'max' }),
        fc.integer({ min: 1, max: 40 }),
        (samples, size) => {
          const kept = decimate(samples, 0, samples.length, size);
          expect(kept).toEqual([...new Set(kept)].sort((one, other) => one - other));
          const digest = (values) => {
            const finite = values.filter(Number.isFinite);
            return [Math.min(...finite), Math.max(...finite), values.includes(NaN)];
          };
          for (let start = 0; start < samples.length; start += size) {
            const drawn = kept.filter((index) => index >= start && index < start + size).map((index) => samples[index]);
            expect(digest(drawn)).toEqual(digest(samples.slice(start, start + size)));
            expect(drawn.length).toBeLessThanOrEqual(3);
          }
        },
      ),
    );
  });

  test('a window picks the same samples wherever it starts', () => {
    const samples = Array.from({ length: 500 }, (_, index) => Math.sin(index));
    expect(decimate(samples, -20, 900, 10)).toEqual(expect.arrayContaining(decimate(samples, 133, 377, 10)));
  });
});

describe('ECG paper', () => {
  test.each([
    [25, 40],
    [50, 20],
  ])('at %d mm/s a small box is %d ms by 0.1 mV', (speed, milliseconds) => {
    const paper = ecgPaperFor(5000, [-300, 1200], { sampleRate: 513.625, unit: 'µV' }, speed);
    expect(ecgInterval(paper.samplesPerBox, 513.625).milliseconds).toBe(milliseconds);
    expect(paper.boxesPerUnit * 100).toBeCloseTo(1);
    expect(paper.rows).toBe(25);
  });

  test.each([undefined, { sampleRate: 0, unit: 'mV' }, { sampleRate: NaN, unit: 'mV' }])(
    '%o claims no scale',
    (calibration) => {
      const paper = ecgPaperFor(801, [100, 900], calibration, 25);
      expect(paper.scale).toBeUndefined();
      expect(paper).toMatchObject({ rows: 25, samplesPerBox: 10 });
    },
  );

  test('the trace stays on the paper, or the paper says that it does not', () => {
    fc.assert(
      fc.property(fc.integer({ min: -9000, max: 9000 }), fc.nat(20_000), (least, height) => {
        const paper = ecgPaperFor(5000, [least, least + height], { sampleRate: 500, unit: 'µV' }, 25);
        const rows = [least, least + height].map((value) => paper.zeroRow - value * paper.boxesPerUnit);
        expect(paper.isClipped || rows.every((row) => row >= 0 && row <= paper.rows)).toBe(true);
        expect(paper.isClipped).toBe(height > 14_400);
      }),
    );
  });

  test('an RR interval of 800 ms is 75 a minute, and a QRS width is no pulse at all', () => {
    expect(ecgInterval(-400, 500)).toEqual({ milliseconds: 800, pulse: 75 });
    expect(ecgInterval(45, 500)).toEqual({ milliseconds: 90 });
  });
});
