import { style } from '@vanilla-extract/css';
import { darkPalette } from '../../theme/palette.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';

export const stage = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  height: 'clamp(200px, 38vh, 320px)',
  padding: space[4],
  borderRadius: radius.control,
  background: color.sunken,
  overflow: 'hidden',
});

/** Dark in both themes, so that the edges of the picture melt into the shade around the frame. */
export const backdrop = style({ background: darkPalette.sunken });

export const frame = style({
  // The shade around the frame is a shadow, which forced colours would remove.
  forcedColorAdjust: 'none',
  selectors: {
    // Two colours, so that one of them shows on any photograph.
    '&&:focus-visible': { border: '3px solid white', outline: '2px solid black', outlineOffset: '-5px' },
  },
});
