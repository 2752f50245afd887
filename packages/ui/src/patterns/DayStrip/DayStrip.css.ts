import { createVar, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';
import { header as pagedHeader, row } from '../../display/paging/paging.css.ts';
import { timeTile } from '../time-tile.css.ts';

const daysPerPage = createVar();
const show = (count: number) => ({ vars: { [daysPerPage]: String(count) } });

export const strip = style({
  containerType: 'inline-size',
  width: '100%',
  padding: space[1],
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
});

export const header = style([pagedHeader, { paddingLeft: space[3] }]);

export const days = style([
  row,
  {
    ...show(5),
    gridAutoColumns: `calc(100% / ${daysPerPage})`,
    padding: `${space[1]} 0 0`,
    // With no day to focus, the buttons alone turn the pages.
    selectors: { '&:not(:has(input:enabled))': { overflowX: 'hidden' } },
    '@container': {
      '(min-width: 16.5rem)': show(6),
      '(min-width: 19.25rem)': show(7),
      '(min-width: 32rem)': show(10),
      '(min-width: 48rem)': show(14),
    },
  },
]);

export const day = style([
  timeTile,
  {
    minHeight: '3.75rem',
    paddingBottom: space[1],
    fontSize: '1.125rem',
    selectors: {
      // Drawn inside, because the scrolling row would cut a ring around the tile.
      '&&[data-focus-visible]': { outlineColor: 'currentColor', outlineOffset: '-4px' },
    },
  },
]);

export const todayMark = style({
  position: 'absolute',
  bottom: '5px',
  border: '2px solid',
  borderRadius: radius.round,
});
