import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, typeScale, weight } from '../../theme/tokens.ts';

export const badge = style({
  ...typeScale.caption,
  position: 'relative',
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  minWidth: '1.375rem',
  height: '1.375rem',
  paddingInline: '0.3125rem',
  border: '1px solid transparent',
  borderRadius: radius.round,
  background: color.accent,
  color: color.onAccent,
  fontWeight: weight.strong,
  lineHeight: 1,
});
