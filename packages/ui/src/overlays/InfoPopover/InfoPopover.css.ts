import { style } from '@vanilla-extract/css';
import { space, typeScale, weight } from '../../theme/tokens.ts';

export const note = style({ width: '21rem', maxWidth: '100%', outline: 0 });

export const header = style({
  display: 'flex',
  alignItems: 'flex-start',
  padding: `${space[1]} ${space[1]} 0 ${space[4]}`,
});

export const title = style({ ...typeScale.body, flex: 1, minWidth: 0, padding: '10px 0', fontWeight: weight.strong });

export const body = style({
  display: 'grid',
  gap: space[2],
  padding: `0 ${space[4]} ${space[4]}`,
  fontSize: '0.9375rem',
});
