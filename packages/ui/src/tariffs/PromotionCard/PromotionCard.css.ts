import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const discount = style({
  ...typeScale.section,
  padding: `${space[3]} ${space[4]}`,
  borderRadius: radius.control,
  background: color.accentSoft,
  color: color.accent,
  fontWeight: weight.bold,
});
