import { style, styleVariants } from '@vanilla-extract/css';
import { toneColors } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { typeScale, weight as weights } from '../../theme/tokens.ts';

const { caption, small, body, lead } = typeScale;
const { neutral, ...statusColors } = toneColors;

export const size = styleVariants({ caption, small, body, lead });

export const tone = styleVariants({ ...statusColors, muted: neutral, default: { strong: color.text } }, (colors) => ({
  color: colors.strong,
}));

export const weight = styleVariants(weights, (fontWeight) => ({ fontWeight }));

export const centered = style({ textAlign: 'center' });

export const numeric = style({ fontVariantNumeric: 'tabular-nums' });

export const unbroken = style({ whiteSpace: 'nowrap' });

export const multiline = style({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

export const clamp = styleVariants({ 1: 1, 2: 2, 3: 3 }, (lines) => ({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical' as const,
  WebkitLineClamp: lines,
  overflow: 'hidden',
  overflowWrap: 'anywhere' as const,
}));
