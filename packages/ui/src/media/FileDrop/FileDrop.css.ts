import { style } from '@vanilla-extract/css';
import { focusRing, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space } from '../../theme/tokens.ts';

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
    '&[data-drop-target]': { ...focusRing, outlineOffset: '-1px', background: color.accentSoft },
    '&[data-disabled]': { borderColor: color.line, background: 'transparent' },
  },
});

export const dragHint = style({ color: color.muted, '@media': { '(pointer: coarse)': { display: 'none' } } });

export const refusals = style({
  display: 'grid',
  gap: space[1],
  selectors: { '&:not(:empty)': { marginTop: space[2] } },
});

export const list = style({ display: 'grid', gap: space[2], marginTop: space[2], padding: 0, listStyle: 'none' });

export const spoken = style(visuallyHidden);
