import { style } from '@vanilla-extract/css';
import { focusRing } from '../theme/mixins.ts';
import { color } from '../theme/theme.css.ts';
import { media, motion, radius, typeScale, weight } from '../theme/tokens.ts';

/** What a day and a time slot have in common. */
export const timeTile = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  borderRadius: radius.control,
  fontWeight: weight.strong,
  lineHeight: 1.3,
  transition: `background-color ${motion.quick}, border-color ${motion.quick}`,
  selectors: {
    '&[data-hovered]': { background: color.accentSoft },
    '&&[data-selected]': {
      borderColor: color.accent,
      background: color.accent,
      color: color.onAccent,
      '@media': {
        [media.forcedColors]: { forcedColorAdjust: 'none', background: 'Highlight', color: 'HighlightText' },
      },
    },
    '&[data-focus-visible]': focusRing,
    '&[data-disabled]': {
      color: color.fieldBorder,
      fontWeight: weight.regular,
      '@media': { [media.forcedColors]: { color: 'GrayText' } },
    },
  },
});

export const figure = style({ selectors: { '[data-disabled] > &': { textDecoration: 'line-through' } } });

export const note = style({
  ...typeScale.caption,
  color: color.muted,
  fontWeight: weight.regular,
  selectors: { ':is([data-selected], [data-disabled]) > &': { color: 'inherit' } },
});
