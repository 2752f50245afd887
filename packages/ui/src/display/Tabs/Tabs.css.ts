import { style } from '@vanilla-extract/css';
import { media, radius, space } from '../../theme/tokens.ts';

export const tabs = style({ display: 'flex', flexDirection: 'column', gap: space[4], minWidth: 0 });

export const bar = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[3],
});

export const tools = style({
  display: 'grid',
  gridAutoFlow: 'column',
  alignItems: 'center',
  gap: space[3],
  '@media': { [media.phone]: { flexGrow: 1, gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const panel = style({ display: 'flex', flexDirection: 'column', gap: space[4], borderRadius: radius.card });
