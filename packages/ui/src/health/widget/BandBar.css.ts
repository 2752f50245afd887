import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale } from '../../theme/tokens.ts';
import { drawing } from './drawing.css.ts';

const MARKER = 20;

export const bar = style([
  drawing,
  { ...typeScale.caption, position: 'relative', height: `calc(${MARKER}px + 1.5em)`, color: color.muted },
]);

export const band = style({
  position: 'absolute',
  top: MARKER / 4,
  height: MARKER / 2,
  padding: '0 1.5px',
  borderRadius: radius.round,
  selectors: {
    '&::before': {
      content: '""',
      display: 'block',
      height: '100%',
      borderRadius: 'inherit',
      background: 'currentColor',
      opacity: 0.24,
    },
    '&[data-current]::before': { opacity: 1 },
  },
});

export const marker = style({
  position: 'absolute',
  top: 0,
  width: MARKER,
  height: MARKER,
  marginLeft: -MARKER / 2,
  border: '4px solid',
  borderRadius: radius.round,
  background: color.surface,
  boxShadow: `0 0 0 2px ${color.surface}`,
});

export const label = style({
  position: 'absolute',
  top: `calc(${MARKER}px + ${space[1]})`,
  transform: 'translateX(-50%)',
  whiteSpace: 'nowrap',
  fontVariantNumeric: 'tabular-nums',
});
