import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius } from '../../theme/tokens.ts';

export const sign = style({
  display: 'grid',
  placeItems: 'center',
  width: '3.5rem',
  height: '3.5rem',
  borderRadius: radius.round,
  background: color.dangerSoft,
  color: color.danger,
});
