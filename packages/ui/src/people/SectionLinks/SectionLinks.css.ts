import { style } from '@vanilla-extract/css';
import { cardList, focusRing, hairline, iconTile } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space } from '../../theme/tokens.ts';

export const list = style(cardList);

export const item = style({ selectors: { '& + &': { borderTop: hairline } } });

export const link = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  padding: space[4],
  color: color.muted,
  textDecoration: 'none',
  transition: `background ${motion.quick}`,
  selectors: {
    '&[data-hovered], &[data-pressed]': { background: color.page },
    '&:focus-visible': { ...focusRing, outlineOffset: '-4px', borderRadius: radius.card },
  },
});

export const mark = style(iconTile);

export const words = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  overflowWrap: 'anywhere',
});

export const status = style({ marginTop: space[1] });
