import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(17rem, 100%), 1fr))',
  alignItems: 'center',
  gap: `${space[2]} ${space[8]}`,
  width: '100%',
});

export const result = style({
  display: 'grid',
  flex: 'none',
  justifyItems: 'end',
  gap: space[1],
  maxWidth: '100%',
  marginLeft: 'auto',
  textAlign: 'end',
});

export const about = style({ flex: '1 1 7rem', minWidth: 0 });

export const message = style({ gridColumn: '1 / -1' });
