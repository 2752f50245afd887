import { globalStyle, style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space } from '../../theme/tokens.ts';

export const row = style({
  position: 'relative',
  display: 'grid',
  gridAutoFlow: 'column',
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x mandatory',
  scrollBehavior: 'smooth',
  scrollbarWidth: 'none',
  '@media': { [media.reducedMotion]: { scrollBehavior: 'auto' } },
});

globalStyle(`${row} > *`, { scrollSnapAlign: 'start' });

export const header = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  minHeight: size.touchTarget,
});

export const pager = style({ display: 'flex', flex: 'none' });

export const turn = style({
  display: 'grid',
  placeItems: 'center',
  width: size.touchTarget,
  height: size.touchTarget,
  padding: 0,
  border: 0,
  borderRadius: radius.round,
  background: 'none',
  cursor: 'pointer',
  selectors: {
    '&[data-hovered]': { background: color.sunken },
    '&[aria-disabled="true"]': { background: 'none', opacity: 0.35, cursor: 'default' },
  },
});
