import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, weight } from '../../theme/tokens.ts';

export const avatar = style({
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  position: 'relative',
  overflow: 'hidden',
  border: '1px solid transparent',
  borderRadius: radius.round,
  background: color.accentSoft,
  color: color.accent,
  fontWeight: weight.strong,
  lineHeight: 1,
  userSelect: 'none',
});

export const size = styleVariants({ small: 32, medium: 44, large: 64, huge: 96 }, (side) => ({
  width: side,
  height: side,
  fontSize: Math.round(side * 0.37),
}));

export const photo = style({ position: 'absolute', inset: 0, width: '100%', height: '100%', objectFit: 'cover' });
