import { style } from '@vanilla-extract/css';
import { focusRing, iconTile, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, space, weight } from '../../theme/tokens.ts';

export const kind = style({
  ...iconTile,
  borderRadius: radius.small,
  selectors: { '[data-status="failed"] > &': { background: color.dangerSoft, color: color.danger } },
});

export const name = style({ fontWeight: weight.medium, lineHeight: 1.35 });

export const opener = style([
  name,
  {
    padding: 0,
    border: 0,
    background: 'none',
    color: color.accent,
    textAlign: 'start',
    textDecoration: 'none',
    cursor: 'pointer',
    outline: 'none',
    // The whole row is the target.
    '::after': { content: '""', position: 'absolute', inset: '-1px', borderRadius: radius.control },
    selectors: {
      '&[data-hovered]': { textDecoration: 'underline' },
      '&:focus-visible::after': focusRing,
    },
  },
]);

export const wholeName = style({ display: 'block', lineHeight: 1.5 });

export const fullName = style(visuallyHidden);

export const actions = style({ position: 'relative', display: 'flex', margin: `0 -${space[2]}` });

export const track = style({
  height: '4px',
  marginTop: space[1],
  borderRadius: radius.round,
  background: color.line,
  overflow: 'hidden',
  '@media': { [media.forcedColors]: { outline: '1px solid' } },
});

export const sent = style({
  height: '100%',
  background: color.accent,
  transition: `width ${motion.calm}`,
  '@media': { [media.forcedColors]: { background: 'Highlight' } },
});
