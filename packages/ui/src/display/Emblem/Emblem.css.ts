import { style } from '@vanilla-extract/css';
import { iconTile } from '../../theme/mixins.ts';
import { space } from '../../theme/tokens.ts';

export const emblem = style({ ...iconTile, position: 'relative', overflow: 'hidden' });

export const picture = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  padding: space[1],
  objectFit: 'contain',
  // Logos are drawn for white paper, and a dark one would vanish in the dark theme.
  background: 'white',
  selectors: { '&:not([data-loaded])': { opacity: 0 } },
});
