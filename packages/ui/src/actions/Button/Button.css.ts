import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, size as sizes, space, weight } from '../../theme/tokens.ts';

const ACTIVE = '&:is([data-hovered], [data-pressed])';

export const button = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space[2],
  maxWidth: '100%',
  // Invisible until forced colours paint it, which is then all that marks the button's edge.
  border: '1px solid transparent',
  borderRadius: radius.control,
  fontWeight: weight.strong,
  lineHeight: 1.25,
  textAlign: 'center',
  textDecoration: 'none',
  cursor: 'pointer',
  transition: `background-color ${motion.quick}, border-color ${motion.quick}`,
  selectors: {
    '&[data-pending]': { cursor: 'progress' },
    // Pressed on a page drawn in advance, whose script has not arrived.
    '&[aria-busy]': { cursor: 'progress', opacity: 0.7 },
    '&:is([data-disabled], [aria-disabled="true"]):not([data-pending])': {
      borderColor: 'transparent',
      background: color.line,
      color: color.muted,
      cursor: 'default',
      '@media': { [media.forcedColors]: { color: 'GrayText', borderColor: 'GrayText' } },
    },
  },
});

export const variant = styleVariants({
  primary: {
    background: color.accent,
    color: color.onAccent,
    selectors: { [ACTIVE]: { background: color.accentHover } },
  },
  secondary: {
    background: color.accentSoft,
    color: color.accent,
    selectors: { [ACTIVE]: { borderColor: color.accent } },
  },
  quiet: {
    background: 'transparent',
    color: color.accent,
    selectors: { [ACTIVE]: { background: color.accentSoft } },
  },
  danger: {
    background: color.dangerSoft,
    color: color.danger,
    selectors: { [ACTIVE]: { borderColor: color.danger } },
  },
});

export const size = styleVariants({
  regular: { minHeight: sizes.control, padding: `${space[2]} ${space[5]}` },
  compact: { minHeight: sizes.touchTarget, padding: `${space[1]} ${space[3]}`, fontSize: '0.9375rem' },
});

export const fullWidth = style({ width: '100%' });
