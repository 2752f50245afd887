import { MIN_CONTRAST } from './contrast.ts';
import type { Palette } from './palette.ts';

type Token = keyof Palette;

export interface ContrastPair {
  ink: Token;
  background: Token;
  minimum: number;
}

const pairs = (ink: Token, backgrounds: Token[], minimum = MIN_CONTRAST.text): ContrastPair[] =>
  backgrounds.map((background) => ({ ink, background, minimum }));

/** Every pairing that the system promises to keep readable. */
export const CONTRAST_PAIRS = [
  ...pairs('text', ['page', 'surface', 'sunken', 'accentSoft']),
  ...pairs('muted', ['page', 'surface', 'sunken', 'accentSoft']),
  ...pairs('onAccent', ['accent', 'accentHover']),
  ...pairs('accentHover', ['page', 'surface']),
  ...(['accent', 'good', 'warning', 'danger', 'progress'] as const).flatMap((tone) =>
    pairs(tone, ['page', 'surface', `${tone}Soft`]),
  ),
  ...pairs('fieldBorder', ['page', 'surface'], MIN_CONTRAST.border),
];
