import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, motion, size, space } from '../../theme/tokens.ts';

export const list = style({ display: 'flex', flexWrap: 'wrap', gap: space[2] });

export const tag = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  minHeight: size.touchTarget,
  padding: `${space[1]} ${space[4]} ${space[1]} ${space[3]}`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: `calc(${size.touchTarget} / 2)`,
  background: color.surface,
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  transition: `background-color ${motion.quick}, border-color ${motion.quick}`,
  selectors: {
    '&[data-hovered]': { borderColor: color.accent },
    '&[data-invalid]': { borderColor: color.danger },
    '&[data-selected]': {
      borderColor: color.accent,
      background: color.accentSoft,
      color: color.accent,
      '@media': { [media.forcedColors]: { borderColor: 'Highlight' } },
    },
    '&[data-focus-visible]': focusRing,
    '&[data-disabled]': { borderColor: color.line, background: color.sunken, color: color.muted, cursor: 'default' },
  },
});
