import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const face = style({
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'space-between',
  gap: space[3],
  minHeight: '11rem',
  padding: space[5],
  // Forced colours paint it, in place of the fill.
  border: '1px solid transparent',
  borderRadius: radius.card,
  background: color.accent,
  color: color.onAccent,
  overflowWrap: 'anywhere',
  selectors: {
    '&[data-inactive]': { minHeight: 0, borderColor: color.line, background: color.page, color: color.muted },
  },
});

export const drawing = style({
  position: 'absolute',
  zIndex: -1,
  right: 0,
  bottom: '-36px',
  width: '200px',
  overflow: 'visible',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 3,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  opacity: 0.14,
  '@media': { [media.forcedColors]: { display: 'none' } },
});

export const head = style({ display: 'flex', flexWrap: 'wrap', gap: space[3] });

export const words = style({ flex: '1 1 9rem' });

export const name = style({ ...typeScale.section, fontWeight: weight.bold });

export const number = style({ marginTop: space[1], fontVariantNumeric: 'tabular-nums', letterSpacing: '0.04em' });

export const balance = style({ fontVariantNumeric: 'tabular-nums' });

export const balanceLabel = style({ ...typeScale.small, display: 'block' });

export const left = style({ ...typeScale.title, fontWeight: weight.bold });

export const chips = style({ display: 'flex', flexWrap: 'wrap', gap: space[2] });
