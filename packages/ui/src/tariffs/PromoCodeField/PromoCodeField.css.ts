import { style } from '@vanilla-extract/css';
import { media, space } from '../../theme/tokens.ts';

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: space[3],
  maxWidth: '44rem',
});

export const field = style({ flex: '1 1 9rem', minWidth: 0 });

/** Lowered by the height of the field's label, to stay level with the input whatever stands under it. */
export const buttons = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space[2],
  marginTop: `calc(0.9375rem * 1.35 + ${space[2]})`,
  '@media': { [media.phone]: { flexBasis: '100%', marginTop: 0 } },
});
