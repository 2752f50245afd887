import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, size, space } from '../../theme/tokens.ts';
import { timeTile } from '../time-tile.css.ts';

export const groups = style({ display: 'flex', flexDirection: 'column', gap: space[3] });

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(4.125rem, 1fr))',
  gap: space[2],
  '@media': { [`not all and ${media.phone}`]: { gridTemplateColumns: 'repeat(auto-fill, minmax(4.75rem, 1fr))' } },
  selectors: { '&[data-two-clocks]': { gridTemplateColumns: 'repeat(auto-fill, minmax(5.25rem, 1fr))' } },
});

export const slot = style([
  timeTile,
  {
    minHeight: size.control,
    paddingBlock: '6px',
    fontVariantNumeric: 'tabular-nums',
    border: `1px solid ${color.fieldBorder}`,
    selectors: { '&[data-hovered]': { borderColor: color.accent }, '&[data-disabled]': { borderColor: color.line } },
  },
]);
