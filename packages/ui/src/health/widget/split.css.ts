import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

/** Two parts side by side where both fit, and one under the other where they do not. */
export const columns = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'start',
  gap: `${space[4]} ${space[8]}`,
});

export const main = style({
  display: 'grid',
  flex: '3 1 20rem',
  gridTemplateColumns: '100%',
  gap: space[3],
  minWidth: 0,
});

export const side = style([main, { selectors: { '&&': { flex: '2 1 16rem' } } }]);
