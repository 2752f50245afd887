import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';

export const caption = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  columnGap: space[3],
});

export const label = style({ fontWeight: weight.medium, lineHeight: 1.35 });

export const time = style({
  ...typeScale.small,
  color: color.muted,
  fontVariantNumeric: 'tabular-nums',
  // The length comes later than the player, and must not push the time to another line.
  selectors: { '&[data-awaits-length]::after': { content: '" / 00:00:00"', visibility: 'hidden' } },
});

/** The slider keeps its full height as a target but lends the empty part of it to the row. */
export const timeline = style({ display: 'flex', margin: `-${space[2]} 0` });
