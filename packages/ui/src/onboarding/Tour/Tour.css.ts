import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, space, typeScale, weight } from '../../theme/tokens.ts';

const appear = keyframes({ from: { opacity: 0, transform: 'translateY(8px)' } });

export const tour = style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: space[5],
  padding: `${space[5]} ${space[8]} ${space[8]}`,
  '@media': { [media.compact]: { gap: space[2], padding: `${space[2]} ${space[4]}` } },
});

export const bar = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' });

export const greeting = style({ ...typeScale.body, fontWeight: weight.strong });

/** Takes whatever height the words leave. */
export const picture = style({
  position: 'relative',
  flex: 1,
  minHeight: '96px',
  animation: `${appear} ${motion.calm}`,
  '@media': { [media.reducedMotion]: { animation: 'none' } },
});

globalStyle(`${picture} > svg`, {
  position: 'absolute',
  inset: 0,
  width: 'min(100%, 520px)',
  height: '100%',
  margin: 'auto',
});

export const slides = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 28rem)', justifyContent: 'center' });

export const slide = style({
  display: 'flex',
  flexDirection: 'column',
  gridArea: '1 / 1',
  gap: space[2],
  textAlign: 'center',
  textWrap: 'balance',
  overflowWrap: 'break-word',
  selectors: { '&:not([data-current])': { visibility: 'hidden' } },
});

export const title = style({
  ...typeScale.section,
  fontWeight: weight.strong,
  letterSpacing: '-0.01em',
  '@media': { [media.compact]: typeScale.lead },
});

export const text = style({ color: color.muted });

export const controls = style({ display: 'flex', alignItems: 'center', justifyContent: 'center', gap: space[5] });

export const dots = style({ display: 'flex', gap: space[2] });

export const dot = style({
  width: space[2],
  height: space[2],
  border: `1px solid ${color.accent}`,
  borderRadius: radius.round,
  transition: `width ${motion.calm}`,
  selectors: { '&[data-current]': { width: space[6], background: color.accent } },
  '@media': { [media.reducedMotion]: { transition: 'none' } },
});
