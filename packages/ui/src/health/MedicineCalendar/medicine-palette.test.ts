import { expect, test } from 'vitest';
import { contrast } from '../../theme/contrast.ts';
import { darkPalette, lightPalette } from '../../theme/palette.ts';
import { medicineColor } from './medicine-palette.ts';

const colors = Array.from({ length: 32 }, (_, order) => medicineColor(order));

test('there are 32 different colours, and the 33rd course starts over', () => {
  expect(new Set(colors).size).toBe(32);
  expect(medicineColor(32)).toBe(colors[0]);
});

test.each([lightPalette.surface, darkPalette.surface])('every colour stands out 3:1 from %s', (surface) => {
  expect(colors.filter((color) => contrast(color, surface) < 3)).toEqual([]);
});
