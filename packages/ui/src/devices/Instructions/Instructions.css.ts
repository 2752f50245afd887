import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const list = style({ display: 'grid', gap: space[3], margin: 0, padding: 0, listStyle: 'none' });

export const step = style({ display: 'flex', gap: space[3], overflowWrap: 'anywhere' });

export const number = style({
  ...typeScale.small,
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '1.5rem',
  height: '1.5rem',
  borderRadius: radius.round,
  background: color.accentSoft,
  color: color.accent,
  fontWeight: weight.strong,
});
