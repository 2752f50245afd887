import { style } from '@vanilla-extract/css';
import { radius, space } from '../../theme/tokens.ts';

export const tabs = style({ display: 'flex', flexDirection: 'column', gap: space[4], minWidth: 0 });

export const bar = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[3],
});

export const panel = style({ display: 'flex', flexDirection: 'column', gap: space[4], borderRadius: radius.card });
