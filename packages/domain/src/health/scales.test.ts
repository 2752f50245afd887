import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bmiBand, bmiOf } from './bmi.ts';
import { HEALTH_INDEX_BANDS, readHealthIndex } from './health-index.ts';
import { labStateOf } from './lab-range.ts';
import { pressureMetric, pulseMetric } from './metrics.ts';
import { nearestPulseTableAge, pulseAtLoad } from './pulse-zones.ts';
import { assessOxygen, assessRestingPulse, assessTemperature } from './vital-signs.ts';

const adult = { age: 45 };

describe('body mass index', () => {
  test('64 kg at 160 cm is shown as 25.0 and judged as shown', () => {
    expect(bmiOf(64, 160)).toBe(25);
    expect(bmiBand(24.999999999999996, adult)?.id).toBe('overweight');
  });

  test.each([
    [16, 'severeDeficit'],
    [16.1, 'deficit'],
    [18.4, 'deficit'],
    [18.5, 'normal'],
    [24.9, 'normal'],
    [25, 'overweight'],
    [30, 'obesity1'],
    [35, 'obesity2'],
    [40, 'obesity3'],
  ])('%d is %s', (bmi, id) => {
    expect(bmiBand(bmi, adult)?.id).toBe(id);
  });

  test('every value is in exactly one band, that of the number shown', () => {
    fc.assert(
      fc.property(fc.integer({ min: 5000, max: 90_000 }), (thousandths) => {
        const shown = Number((thousandths / 1000).toFixed(1));
        const bands = {
          severeDeficit: shown <= 16,
          deficit: shown > 16 && shown < 18.5,
          normal: shown >= 18.5 && shown < 25,
          overweight: shown >= 25 && shown < 30,
          obesity1: shown >= 30 && shown < 35,
          obesity2: shown >= 35 && shown < 40,
          obesity3: shown >= 40,
        };
        expect(Object.keys(bands).filter((id) => bands[id])).toEqual([bmiBand(thousandths / 1000, adult)?.id]);
      }),
      { numRuns: 1000 },
    );
  });

  test('no height gives no index, and a child or a pregnant woman gets no band', () => {
    expect([bmiOf(70, undefined), bmiOf(70, 0), bmiOf(NaN, 170)]).toEqual([undefined, undefined, undefined]);
    expect(bmiBand(15, { age: 17.9 })).toBeUndefined();
    expect(bmiBand(28, { age: 30, isPregnant: true })).toBeUndefined();
  });
});

describe('health index', () => {
  test.each([
    [1, 'Плохо', 0.5],
    [50, 'Плохо', 25],
    [60, 'Удовлетворительно', 37.5],
    [70, 'Удовлетворительно', 50],
    [85, 'Хорошо', 75],
    [85.5, 'Отлично', 76.67],
    [100, 'Отлично', 100],
  ])('%d is «%s» at %d%% of the bar', (value, label, position) => {
    expect(readHealthIndex(value)?.band.label).toBe(label);
    expect(readHealthIndex(value)?.position).toBeCloseTo(position);
  });

  test.each([undefined, 0, 0.4, -5, 101, NaN])('%s is no data', (value) => {
    expect(readHealthIndex(value)).toBeUndefined();
  });

  test('every value has one band, and its marker stands in the quarter of that band', () => {
    fc.assert(
      fc.property(fc.integer({ min: 50, max: 10_049 }), (hundredths) => {
        const { value, band, position } = readHealthIndex(hundredths / 100);
        expect(HEALTH_INDEX_BANDS.filter(({ from, to }) => value >= from && value <= to)).toEqual([band]);
        expect(Math.ceil(position / 25) - 1).toBe(HEALTH_INDEX_BANDS.indexOf(band));
      }),
    );
  });
});

describe('vital signs', () => {
  test.each([
    [100, 'normal'],
    [95, 'normal'],
    [94, 'alert'],
    [90, 'alert'],
    [89, 'urgent'],
    [101, undefined],
    [NaN, undefined],
  ])('SpO2 %d is %s', (value, severity) => {
    expect(assessOxygen(value)?.severity).toBe(severity);
  });

  test.each([
    [40, 'urgent'],
    [41, 'caution'],
    [60, 'normal'],
    [100, 'normal'],
    [130, 'caution'],
    [131, 'urgent'],
    [0, undefined],
  ])('a resting pulse of %d is %s', (value, severity) => {
    expect(assessRestingPulse(value, adult)?.severity).toBe(severity);
  });

  test.each([
    [35, 'urgent'],
    [35.1, 'caution'],
    [36.6, 'normal'],
    [37.3, 'caution'],
    [39, 'alert'],
    [39.1, 'urgent'],
  ])('%d °C is %s', (value, severity) => {
    expect(assessTemperature(value, adult)?.severity).toBe(severity);
  });

  test('38.0 °C is urgent under three months only', () => {
    expect(assessTemperature(38, { age: 0.2 })?.severity).toBe('urgent');
    expect(assessTemperature(38, { age: 0.25 })?.severity).toBe('alert');
  });

  test('a child has no adult pulse label or band, and an assumed age is admitted', () => {
    expect(pulseMetric({ age: 2 }).assess?.(135)).toBeUndefined();
    expect(pressureMetric({ age: 2 }).normal).toEqual([]);
    expect(pulseMetric({ age: undefined }).note).toContain('дату рождения');
    expect(pulseMetric(adult).note).toBeUndefined();
  });

  test('pulse zones are tenths of 220 − age, on the nearest row of the table', () => {
    expect([50, 60, 70, 80, 90, 100].map((percent) => pulseAtLoad(40, percent))).toEqual([90, 108, 126, 144, 162, 180]);
    expect([18, 42, 64, 65, 91].map(nearestPulseTableAge)).toEqual([20, 40, 60, 70, 70]);
  });
});

test.each([
  [50.4, { min: 39, max: 49 }, 'high'],
  [49, { min: 39, max: 49 }, 'normal'],
  [38.9, { min: 39, max: 49 }, 'low'],
  [0, { max: 0.2, excludesEdge: true }, 'normal'],
  [0.2, { max: 0.2, excludesEdge: true }, 'high'],
  [60, { min: 60, excludesEdge: true }, 'low'],
  [undefined, { min: 1, max: 2 }, 'empty'],
  [NaN, { min: 1, max: 2 }, 'empty'],
  [5, {}, 'unrated'],
  [5, { min: NaN, max: 9 }, 'unrated'],
  [5, { min: 9, max: 1 }, 'unrated'],
])('a lab value of %s against %o is %s', (value, range, state) => {
  expect(labStateOf(value, range)).toBe(state);
});
