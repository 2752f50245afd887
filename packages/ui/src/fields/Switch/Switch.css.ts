import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, space } from '../../theme/tokens.ts';
import { mark } from '../Field/toggle.css.ts';

const TRACK_WIDTH = '2.75rem';

export const label = style({ flex: 1, minWidth: 0 });

export const track = style([
  mark,
  {
    borderRadius: radius.round,
    '::after': {
      content: '""',
      width: '1rem',
      height: '1rem',
      borderRadius: radius.round,
      background: color.fieldBorder,
      translate: '-0.625rem',
      transition: `translate ${motion.quick}`,
    },
    '@media': { [media.forcedColors]: { '::after': { background: 'CanvasText' } } },
    selectors: {
      '&&': { width: TRACK_WIDTH },
      'label[data-selected] > &::after': { background: 'currentColor', translate: '0.625rem' },
    },
  },
]);

export const notes = style({ margin: `-10px calc(${TRACK_WIDTH} + ${space[3]}) 0 0` });
