import { labStateOf } from '@medcabinet/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labScale } from './lab-scale.ts';

test('the marker is on the bar, and on the side of the norm that the verdict names', () => {
  const edge = fc.option(fc.integer({ min: -5, max: 20 }), { nil: undefined });
  fc.assert(
    fc.property(fc.integer({ min: -50, max: 500 }), edge, edge, (value, min, max) => {
      const state = labStateOf(value, { min, max });
      fc.pre(state !== 'unrated');
      const { from, to, marker } = labScale(value, { min, max });
      expect(marker > 0 && marker < 1).toBe(true);
      expect(marker < from ? 'low' : marker > to ? 'high' : 'normal').toBe(state);
    }),
    { numRuns: 1000 },
  );
});
