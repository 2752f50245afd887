import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, size } from '../../theme/tokens.ts';

export const hearts = style({ display: 'flex', width: 'fit-content' });

export const readOnly = style([hearts, { gap: '2px' }]);

export const button = style({
  display: 'grid',
  placeItems: 'center',
  width: size.control,
  height: size.control,
  padding: 0,
  border: 0,
  borderRadius: radius.round,
  background: 'none',
  cursor: 'pointer',
  selectors: {
    '&[data-hovered]': { background: color.accentSoft },
    '&[data-disabled]': { opacity: 0.5, cursor: 'default' },
  },
});

export const heart = style({
  width: '1.25rem',
  height: '1.25rem',
  color: color.fieldBorder,
  transition: `color ${motion.quick}`,
  selectors: {
    [`${button} > &`]: { width: '30px', height: '30px' },
    // Every heart up to the one under the pointer previews the choice.
    [`${button}:is([data-hovered], :has(~ [data-hovered])) > &`]: { color: color.accent },
    '&[data-filled]': { color: color.accent, fill: 'currentColor' },
  },
  '@media': { [media.forcedColors]: { selectors: { '&&': { color: 'CanvasText' } } } },
});
