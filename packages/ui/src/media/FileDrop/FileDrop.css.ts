import { style } from '@vanilla-extract/css';
import { focusRing, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space } from '../../theme/tokens.ts';

export const field = style({ position: 'relative', display: 'grid', gap: space[2], gridTemplateColumns: '100%' });

export const zone = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space[2],
  padding: `${space[5]} ${space[4]}`,
  border: `1px dashed ${color.fieldBorder}`,
  borderRadius: radius.control,
  background: color.surface,
  transition: `background-color ${motion.quick}`,
  selectors: {
    '[data-invalid] > &': { borderColor: color.danger },
    '&[data-focus-visible]': focusRing,
    '&[data-drop-target]': { ...focusRing, outlineOffset: '-1px', background: color.accentSoft },
    '&[data-disabled]': { borderColor: color.line, background: 'transparent' },
  },
});

export const dragHint = style({ color: color.muted, '@media': { '(pointer: coarse)': { display: 'none' } } });

/** Out of the flow while empty, but never removed: a live region must exist before it has something to say. */
export const refusals = style({ display: 'grid', gap: space[1], selectors: { '&:empty': { position: 'absolute' } } });

export const spoken = style(visuallyHidden);
