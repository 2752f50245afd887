import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatNumber, pluralForm } from './numbers.ts';

it('agrees with the Unicode plural rules for Russian', () => {
  const rules = new Intl.PluralRules('ru');
  fc.assert(
    fc.property(fc.integer({ min: -2000, max: 2000 }), (count) => {
      expect(pluralForm(count, ['one', 'few', 'many'])).toBe(rules.select(count));
    }),
  );
});

it('writes numbers the Russian way', () => {
  expect(formatNumber(36.6)).toBe('36,6');
  expect(formatNumber(5240)).toBe('5\u00a0240');
  expect(formatNumber(24.999999999999996, 1)).toBe('25,0');
  expect(formatNumber(-1.5)).toBe('−1,5');
  expect(formatNumber(-0.04, 1)).toBe('0,0');
});

it('never shows a missing number as zero', () => {
  expect(formatNumber(Number.NaN)).toBe('—');
});
