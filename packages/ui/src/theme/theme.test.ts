import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { brandAccents, brandVariables } from './brand.ts';
import { CONTRAST_PAIRS } from './contrast-pairs.fixtures.ts';
import { contrast } from './contrast.ts';
import { darkPalette, lightPalette } from './palette.ts';

const unreadablePairs = (palette) =>
  CONTRAST_PAIRS.filter(({ ink, background, minimum }) => !(contrast(palette[ink], palette[background]) >= minimum));

const hexColor = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const EXTREMES = ['#000000', '#ffffff', '#808080', '#ff0000', '#00ff00', '#0000ff', '#ffff00', '#000010', '#fffff0'];

it('measures contrast as WCAG does', () => {
  expect(contrast('#000000', '#FFFFFF')).toBeCloseTo(21);
  expect(contrast('#FFFFFF', '#767676')).toBeCloseTo(4.54);
  expect(contrast('#0000FF', '#FFFFFF')).toBeCloseTo(8.59);
});

describe.each([
  ['light', lightPalette],
  ['dark', darkPalette],
] as const)('the %s theme', (theme, palette) => {
  it('keeps text at 5.4:1 and field borders at 3.3:1', () => {
    expect(unreadablePairs(palette)).toEqual([]);
  });

  it('stays as readable with any brand colour, and still shows a hover', () => {
    fc.assert(
      fc.property(hexColor, (brand) => {
        const accents = brandAccents(brand, theme);
        expect(Object.values(accents).join('')).toMatch(/^(#[\da-f]{6}){4}$/);
        expect(unreadablePairs({ ...palette, ...accents })).toEqual([]);
        expect(accents.accentHover).not.toBe(accents.accent);
      }),
      { numRuns: 1000, examples: EXTREMES.map((brand) => [brand]) },
    );
  });

  it('leaves alone a brand colour that is readable already', () => {
    expect(brandAccents(palette.progress, theme).accent).toBe(palette.progress.toLowerCase());
  });
});

it('keeps the hue of a brand colour that it has to darken', () => {
  expect(brandAccents('#ffff00', 'light').accent).toMatch(/^#(..)\1(00)$/);
});

it('reads the short form of a hex colour and ignores what is not one', () => {
  expect(brandVariables('#C03')).toEqual(brandVariables('#cc0033'));
  expect(['red', '#12', '#12345g', '#123456; color: red'].flatMap(brandVariables)).toEqual([]);
});
