import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';

export const brand = style({
  ...typeScale.lead,
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  fontWeight: weight.strong,
  lineHeight: 1.2,
  letterSpacing: '-0.01em',
  overflowWrap: 'anywhere',
});

export const mark = style({ flex: 'none', borderRadius: '11px', background: color.accent, color: color.onAccent });
