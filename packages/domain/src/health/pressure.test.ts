import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assessPressure, classifyPressure } from './pressure.ts';

const adult = { age: 45 };

describe('pressure categories', () => {
  test.each([
    [119, 79, 'optimal', false],
    [90, 60, 'optimal', false],
    [120, 79, 'normal', false],
    [130, 84, 'highNormal', false],
    [125, 95, 'stage1', false],
    [140, 90, 'stage1', false],
    [140, 80, 'stage1', true],
    [139.5, 80, 'stage1', true],
    [179, 109, 'stage2', false],
    [180, 110, 'stage3', false],
    [180, 100, 'stage3', false],
    [179, 110, 'stage3', false],
    [190, 85, 'stage3', true],
    [80, 50, 'low', false],
    [125, 59, 'low', false],
    [150, 55, 'stage1', true],
  ])('%d/%d is %s', (high, low, category, isIsolatedSystolic) => {
    expect(classifyPressure({ high, low })).toEqual({ category, isIsolatedSystolic });
  });

  test('every possible pair falls in exactly one row of the printed table', () => {
    const pair = fc.tuple(fc.integer({ min: 30, max: 150 }), fc.integer({ min: 1, max: 130 }));
    fc.assert(
      fc.property(pair, ([low, difference]) => {
        const high = low + difference;
        const under = (highEdge, lowEdge) => high < highEdge && low < lowEdge;
        const isLow = (high < 90 || low < 60) && under(140, 90);
        const rows = {
          low: isLow,
          optimal: !isLow && under(120, 80),
          normal: !isLow && !under(120, 80) && under(130, 85),
          highNormal: !isLow && !under(130, 85) && under(140, 90),
          stage1: !under(140, 90) && under(160, 100),
          stage2: !under(160, 100) && under(180, 110),
          stage3: !under(180, 110),
        };
        expect(Object.keys(rows).filter((id) => rows[id])).toEqual([classifyPressure({ high, low })?.category]);
      }),
      { numRuns: 2000 },
    );
  });

  test.each([
    [80, 120],
    [90, 90],
    [NaN, 80],
    [120, 0],
    [Infinity, 80],
  ])('%d/%d has no class', (high, low) => {
    expect(assessPressure({ high, low }, adult)).toBeUndefined();
  });
});

describe('pressure advice', () => {
  test.each([
    [180, 100, 'urgent'],
    [179, 109, 'alert'],
    [79, 50, 'urgent'],
    [80, 50, 'alert'],
    [100, 55, 'caution'],
  ])('%d/%d in an adult is %s', (high, low, severity) => {
    expect(assessPressure({ high, low }, adult)?.severity).toBe(severity);
  });

  test('an isolated systolic rise keeps its grade in the label', () => {
    expect(assessPressure({ high: 190, low: 85 }, adult)?.label).toBe('Повышенное верхнее, 3-я степень');
  });

  test.each([16, 30])('pregnancy at %d lowers the urgent line to 160 or 110', (age) => {
    const patient = { age, isPregnant: true };
    expect(assessPressure({ high: 140, low: 85 }, patient)?.advice).toContain('сегодня');
    expect(assessPressure({ high: 159, low: 109 }, patient)?.severity).toBe('alert');
    expect(assessPressure({ high: 160, low: 95 }, patient)?.severity).toBe('urgent');
    expect(assessPressure({ high: 150, low: 110 }, patient)?.severity).toBe('urgent');
  });

  test('a child gets no adult label', () => {
    expect(assessPressure({ high: 88, low: 55 }, { age: 5 })).toBeUndefined();
  });
});
