import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

const frame = { border: hairline, borderRadius: radius.card, background: color.surface };

export const group = style(frame);

export const section = style({
  ...frame,
  selectors: {
    [`${group} > &`]: { border: 0, borderRadius: 0, background: 'none' },
    [`${group} > & + &`]: { borderTop: hairline },
  },
});

export const heading = style(typeScale.body);

export const trigger = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[3],
  width: '100%',
  minHeight: size.control,
  padding: space[4],
  border: 0,
  borderRadius: radius.card,
  outlineOffset: '-2px',
  background: 'none',
  fontWeight: weight.strong,
  textAlign: 'start',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  selectors: { '&[data-hovered]': { color: color.accent } },
});

export const chevron = style({
  display: 'flex',
  color: color.muted,
  transition: `transform ${motion.calm}`,
  selectors: { '[aria-expanded="true"] > &': { transform: 'rotate(180deg)' } },
});

export const content = style({ padding: `0 ${space[4]} ${space[4]}` });
