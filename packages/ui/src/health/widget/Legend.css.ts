import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

export const legend = style({
  ...typeScale.caption,
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space[2]} ${space[4]}`,
  padding: 0,
  color: color.muted,
  listStyle: 'none',
});

export const entry = style({ display: 'flex', alignItems: 'center', gap: space[2] });
