import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale } from '../../theme/tokens.ts';

export const tooltip = style({
  ...typeScale.small,
  maxWidth: `min(18rem, 100vw - ${space[6]})`,
  padding: `6px ${space[3]}`,
  border: '1px solid transparent',
  borderRadius: radius.small,
  background: color.text,
  color: color.surface,
});
