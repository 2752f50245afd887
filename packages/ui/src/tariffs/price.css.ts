import { style } from '@vanilla-extract/css';
import { color } from '../theme/theme.css.ts';
import { space, typeScale, weight } from '../theme/tokens.ts';

export const prices = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space[3],
  margin: 0,
});

export const price = style({ ...typeScale.title, fontWeight: weight.bold, letterSpacing: '-0.02em' });

export const previous = style({ position: 'relative', color: color.muted });
