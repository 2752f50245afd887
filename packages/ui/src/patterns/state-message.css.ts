import { style } from '@vanilla-extract/css';
import { space } from '../theme/tokens.ts';

/** What an empty and a failed section have in common. */
export const message = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: space[4],
  width: '100%',
  maxWidth: '28rem',
  marginInline: 'auto',
  padding: `${space[8]} ${space[4]}`,
  textAlign: 'center',
  textWrap: 'balance',
  overflowWrap: 'anywhere',
});

export const words = style({ display: 'grid', gap: space[1] });
