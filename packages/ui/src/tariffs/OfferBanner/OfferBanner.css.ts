import { style, styleVariants } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space, typeScale, weight } from '../../theme/tokens.ts';

const banner = style({
  position: 'relative',
  isolation: 'isolate',
  display: 'flex',
  flexDirection: 'column',
  gap: space[1],
  padding: space[5],
  overflow: 'hidden',
  // Forced colours drop the fill and draw this border instead.
  border: '1px solid transparent',
  borderRadius: radius.card,
  textDecoration: 'none',
  selectors: { '&[data-focus-visible]': focusRing },
});

export const fill = styleVariants({
  solid: [banner, { background: color.accent, color: color.onAccent }],
  soft: [banner, { background: color.accentSoft, color: color.text }],
});

export const emblem = style({
  position: 'absolute',
  zIndex: -1,
  right: space[3],
  bottom: '-8px',
  width: '64px',
  height: '64px',
  opacity: 0.22,
  rotate: '-12deg',
  transition: `rotate ${motion.calm}`,
  selectors: { [`${banner}:hover &`]: { rotate: '0deg' } },
});

export const type = style({ ...typeScale.small, fontWeight: weight.medium });

export const headline = style({ ...typeScale.section, fontWeight: weight.bold });

export const more = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  marginTop: 'auto',
  paddingTop: space[2],
  fontWeight: weight.strong,
  selectors: { [`${banner}:hover &`]: { textDecoration: 'underline' } },
});
