import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

export const trail = style({
  ...typeScale.small,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: space[1],
  padding: 0,
  listStyle: 'none',
  color: color.muted,
});

export const crumb = style({ display: 'flex', alignItems: 'center', gap: space[1], overflowWrap: 'anywhere' });

export const link = style({
  display: 'flex',
  alignItems: 'center',
  minHeight: size.touchTarget,
  borderRadius: radius.small,
  color: color.accent,
  fontWeight: weight.medium,
  textDecoration: 'none',
  selectors: { '&[data-hovered]': { textDecoration: 'underline' } },
});
