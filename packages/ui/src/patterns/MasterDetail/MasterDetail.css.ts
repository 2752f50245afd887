import { style } from '@vanilla-extract/css';
import { cardList, focusRing, hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, motion, radius, space } from '../../theme/tokens.ts';

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(min(17rem, 40%), 1fr) minmax(0, 2fr)',
  alignItems: 'start',
  gap: space[4],
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const list = style(cardList);

export const item = style({ selectors: { '& + &': { borderTop: hairline } } });

export const link = style({
  display: 'grid',
  justifyItems: 'start',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[1],
  padding: `${space[3]} ${space[4]}`,
  color: color.text,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  transition: `background ${motion.quick}`,
  selectors: {
    '&[data-hovered], &[data-pressed]': { background: color.page },
    '&[aria-current]': {
      paddingLeft: space[3],
      borderLeft: `${space[1]} solid ${color.accent}`,
      background: color.accentSoft,
    },
    '&:focus-visible': { ...focusRing, outlineOffset: '-4px', borderRadius: radius.card },
  },
});
