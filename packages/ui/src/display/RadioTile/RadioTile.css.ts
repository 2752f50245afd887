import { globalStyle, style } from '@vanilla-extract/css';

/**
 * A radio drawn as a tile. Its invisible input is stretched over the tile, so that a screen reader finds it by touch
 * and the browser scrolls the whole tile into view when it takes the focus.
 */
export const tile = style({
  position: 'relative',
  cursor: 'pointer',
  selectors: { '&[data-disabled]': { cursor: 'default' } },
});

// React Aria hides the input with inline styles.
globalStyle(`${tile} > span:first-child, ${tile} input`, {
  position: 'absolute',
  inset: 0,
  zIndex: 1,
  width: '100% !important',
  height: '100% !important',
  margin: '0 !important',
  clip: 'auto !important',
  clipPath: 'none !important',
  opacity: 0,
  cursor: 'inherit',
});

export const field = style({ display: 'grid', flex: '1 1 auto' });
