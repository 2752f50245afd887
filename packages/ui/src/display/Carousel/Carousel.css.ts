import { style } from '@vanilla-extract/css';
import { radius, space } from '../../theme/tokens.ts';
import { row as pagedRow } from '../paging/paging.css.ts';

export const carousel = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[1], width: '100%' });

export const row = style([
  pagedRow,
  {
    // The next slide peeks in, which shows that there is more.
    gridAutoColumns: 'min(86%, 20rem)',
    gap: space[3],
    // Room for the slides' focus rings.
    marginInline: '-4px',
    padding: space[1],
    scrollPaddingInline: space[1],
    borderRadius: radius.card,
    outlineOffset: '-2px',
    listStyle: 'none',
    selectors: { '&:has(> :only-child)': { gridAutoColumns: 'min(100%, 24rem)' } },
  },
]);

export const slide = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' });
