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
    '&[href^="tel:"]': { whiteSpace: 'nowrap' },
  },
});
