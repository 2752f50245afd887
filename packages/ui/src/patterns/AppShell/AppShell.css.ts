import { style } from '@vanilla-extract/css';
import { hairline, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { layer, media, motion, radius, space, weight } from '../../theme/tokens.ts';
import { SHORT_SCREEN } from '../page-parts/bar-height.ts';

export const shell = style({
  display: 'flex',
  minHeight: '100dvh',
  selectors: { '&:has([data-fills-screen])': { height: '100dvh' } },
  '@media': { [media.compact]: { flexDirection: 'column' } },
});

export const skipLink = style({
  position: 'fixed',
  top: space[2],
  left: space[2],
  zIndex: layer.overlay,
  padding: `${space[3]} ${space[4]}`,
  borderRadius: radius.control,
  background: color.accent,
  color: color.onAccent,
  fontWeight: weight.strong,
  selectors: { '&:not(:focus)': { ...visuallyHidden, padding: 0 } },
});

export const sidebar = style({
  flex: 'none',
  width: '16.5rem',
  borderRight: hairline,
  background: color.surface,
  '@media': { [media.compact]: { display: 'none' }, print: { display: 'none' } },
});

export const sidebarContent = style({
  position: 'sticky',
  top: 0,
  display: 'flex',
  flexDirection: 'column',
  gap: space[6],
  height: '100dvh',
  padding: `${space[6]} ${space[3]} ${space[3]}`,
  overflowY: 'auto',
});

export const brand = style({ paddingInline: space[2] });

export const main = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  minHeight: 0,
  outline: 'none',
});

export const notice = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[2],
  padding: space[2],
  ':empty': { display: 'none' },
});

export const tabBar = style({
  position: 'sticky',
  bottom: 0,
  zIndex: layer.sticky,
  display: 'none',
  justifyContent: 'center',
  padding: `0 ${space[1]} env(safe-area-inset-bottom)`,
  borderTop: hairline,
  background: color.surface,
  selectors: { [`${shell}:has([data-hides-tab-bar]) &`]: { display: 'none' } },
  '@media': { [`screen and ${media.compact}`]: { display: 'flex' }, [SHORT_SCREEN]: { position: 'static' } },
});

export const tab = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 0',
  flexDirection: 'column',
  alignItems: 'center',
  gap: '2px',
  maxWidth: '10rem',
  padding: `${space[2]} 2px 6px`,
  border: 0,
  borderRadius: radius.control,
  outlineOffset: '-2px',
  background: 'none',
  color: color.muted,
  fontSize: 'min(0.8125rem, 4.4vw)',
  fontWeight: weight.medium,
  lineHeight: 1.25,
  textAlign: 'center',
  textDecoration: 'none',
  cursor: 'pointer',
  selectors: { '&[aria-current]': { color: color.accent, fontWeight: weight.strong } },
});

export const tabIcon = style({
  display: 'grid',
  placeItems: 'center',
  width: '56px',
  height: '2rem',
  borderRadius: radius.round,
  transition: `background-color ${motion.quick}`,
  selectors: {
    '[aria-current] > &': {
      background: color.accentSoft,
      '@media': { [media.forcedColors]: { border: '2px solid Highlight' } },
    },
  },
});

export const tabBadge = style({ position: 'absolute', top: '2px', left: 'calc(50% + 8px)', display: 'flex' });
