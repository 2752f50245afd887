import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, size, space, typeScale } from '../../theme/tokens.ts';

/** Once a radio is chosen, an error is about that choice, and the others are the way out. */
export const invalidUnlessAnswered = '[data-invalid]:where(:not([role="radiogroup"]:has(:checked) *))';

/** A mark and its text, pressed as one. */
export const row = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[3],
  minHeight: size.touchTarget,
  padding: '10px 0',
  cursor: 'pointer',
  selectors: { '&[data-disabled]': { color: color.muted, cursor: 'default' } },
});

export const text = style({ display: 'grid', minWidth: 0, overflowWrap: 'anywhere' });

export const hint = style({ ...typeScale.small, color: color.muted });

export const mark = style({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: '1.5rem',
  height: '1.5rem',
  border: `1.5px solid ${color.fieldBorder}`,
  background: color.surface,
  color: 'transparent',
  forcedColorAdjust: 'none',
  transition: `background-color ${motion.quick}, border-color ${motion.quick}`,
  '@media': { [media.forcedColors]: { borderColor: 'CanvasText', background: 'Canvas' } },
  selectors: {
    'label[data-hovered] > &': { borderColor: color.accent },
    [`label${invalidUnlessAnswered} > &`]: { borderColor: color.danger },
    'label[data-selected] > &': {
      borderColor: color.accent,
      background: color.accent,
      color: color.onAccent,
      '@media': { [media.forcedColors]: { borderColor: 'Highlight', background: 'Highlight', color: 'HighlightText' } },
    },
    'label[data-disabled] > &': { opacity: 0.45 },
    [`${row}[data-focus-visible] > &`]: {
      ...focusRing,
      '@media': { [media.forcedColors]: { outlineColor: 'CanvasText' } },
    },
  },
});

export const checkMark = style([mark, { borderRadius: '6px' }]);

export const radioMark = style([
  mark,
  {
    borderRadius: radius.round,
    '::after': {
      content: '""',
      width: '0.625rem',
      height: '0.625rem',
      borderRadius: radius.round,
      background: 'currentColor',
    },
  },
]);

/** The rows bring their own padding, so the group's label needs no margin. */
export const rows = style({
  display: 'flex',
  flexDirection: 'column',
  margin: `-${space[1]} 0`,
  selectors: { '[data-orientation="horizontal"] > &': { flexFlow: 'row wrap', columnGap: space[6] } },
});
