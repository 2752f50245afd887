import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';

/** Covers its parent unseen: the parent draws the value, and the browser the list. */
export const coveringSelect = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  // The browser's own list takes these colours.
  background: color.surface,
  color: color.text,
  selectors: { '&:enabled': { cursor: 'pointer' } },
});
