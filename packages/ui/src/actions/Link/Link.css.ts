import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { weight } from '../../theme/tokens.ts';

export const link = style({
  borderRadius: '2px',
  color: color.accent,
  fontWeight: weight.medium,
  textDecoration: 'underline',
  textDecorationThickness: '1px',
  textUnderlineOffset: '0.2em',
  selectors: {
    '&[data-hovered]': { color: color.accentHover, textDecorationThickness: '2px' },
    // A number stays whole, so in very large text it stops growing at what a phone's width can hold.
    '&[href^="tel:"]': { whiteSpace: 'nowrap', fontSize: 'min(1em, 7vw)' },
  },
});
