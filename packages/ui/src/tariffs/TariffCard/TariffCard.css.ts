import { style } from '@vanilla-extract/css';
import { card as surface } from '../../layout/Card/Card.css.ts';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { space } from '../../theme/tokens.ts';

/** Its five parts sit on the rows of the surrounding grid, so that prices and terms line up across neighbours. */
export const card = style([
  surface,
  {
    selectors: {
      '&&': {
        display: 'grid',
        gridRow: 'span 5',
        gridTemplateRows: 'subgrid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        alignItems: 'start',
        gap: space[4],
      },
    },
  },
]);

export const facts = style({ display: 'grid', gap: space[2], margin: 0, padding: 0, listStyle: 'none' });

export const ruled = style({
  paddingTop: space[4],
  borderTop: hairline,
  selectors: { '&:empty': { visibility: 'hidden', padding: 0 } },
});

export const fact = style({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: space[3] });

export const factIcon = style({ display: 'flex', alignItems: 'center', height: '1.5em', color: color.accent });

export const foot = style({ display: 'grid', gap: space[3], alignSelf: 'end' });
