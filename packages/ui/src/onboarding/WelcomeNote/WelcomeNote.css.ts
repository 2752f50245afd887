import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

export const note = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: space[3],
  paddingTop: space[2],
  textAlign: 'center',
  textWrap: 'balance',
});
