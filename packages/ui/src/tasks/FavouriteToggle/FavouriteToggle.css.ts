import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, motion } from '../../theme/tokens.ts';

export const star = style({
  width: '1.375rem',
  height: '1.375rem',
  color: color.fieldBorder,
  transition: `color ${motion.quick}`,
  selectors: { '[aria-pressed="true"] > &': { color: color.accent, fill: 'currentColor' } },
  '@media': { [media.forcedColors]: { selectors: { '&&&': { color: 'ButtonText' } } } },
});
