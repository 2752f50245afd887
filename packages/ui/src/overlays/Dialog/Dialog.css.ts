import { createGlobalVar, globalStyle, keyframes, style, styleVariants } from '@vanilla-extract/css';
import { floatingShadow, hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { layer, media, motion, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

const darken = keyframes({ from: { background: 'transparent' } });
const rise = keyframes({ from: { translate: `0 ${space[6]}` } });

/** On so low a screen a fixed header and footer would leave no room, so the whole panel scrolls. */
const LOW_SCREEN = '(max-height: 420px)';

// Radix sets this variable and `pointer-events` on the body. Every element would inherit them, and so be restyled as a
// dialog opens and closes. Nothing reads the variable, and the scrim already takes every press.
createGlobalVar('removed-body-scroll-bar-size', { syntax: '*', inherits: false });
globalStyle('body[data-scroll-locked]', { pointerEvents: 'auto !important' as 'auto' });

export const scrim = style({
  position: 'fixed',
  inset: 0,
  zIndex: layer.overlay,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  padding: space[6],
  background: color.scrim,
  animation: `${darken} ${motion.calm}`,
  '@media': { [media.phone]: { alignItems: 'flex-end', padding: `${space[6]} 0 0` } },
});

/** Neither positioned, moved nor clipped: popovers open inside it and must be free to overhang. */
export const window = styleVariants({ regular: '30rem', wide: '48rem' }, (maxWidth) => ({
  display: 'flex',
  width: '100%',
  maxWidth,
  maxHeight: '100%',
  outline: 0,
  '@media': { [media.phone]: { maxWidth: 'none' } },
}));

export const panel = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  padding: `0 0 ${space[4]}`,
  overflow: 'auto',
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  boxShadow: floatingShadow,
  animation: `${rise} ${motion.calm}`,
  '@media': {
    [media.phone]: {
      paddingBottom: `max(${space[2]}, env(safe-area-inset-bottom))`,
      borderWidth: '1px 0 0',
      borderRadius: `${radius.card} ${radius.card} 0 0`,
    },
  },
});

const section = style({
  padding: `${space[2]} ${space[6]}`,
  '@media': { [media.phone]: { paddingInline: space[4] } },
});

export const header = style([
  section,
  {
    display: 'flex',
    alignItems: 'flex-start',
    gap: space[2],
    selectors: {
      '&&': {
        padding: `${space[4]} ${space[3]} 0 ${space[6]}`,
        '@media': { [media.phone]: { padding: `${space[3]} ${space[2]} 0 ${space[4]}` } },
      },
    },
  },
]);

export const title = style({
  ...typeScale.section,
  flex: 1,
  minWidth: 0,
  minHeight: size.touchTarget,
  paddingTop: space[2],
  fontWeight: weight.strong,
});

export const body = style([
  section,
  {
    position: 'relative',
    borderBlock: '0 solid',
    borderColor: color.line,
    selectors: { '&[data-scrolls]': { marginTop: space[2], borderBlockWidth: '1px' } },
    overflow: 'auto',
    overscrollBehavior: 'contain',
    outlineOffset: '-2px',
    '@media': { [LOW_SCREEN]: { flex: 'none', overflow: 'visible' } },
  },
]);

export const content = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[4] });

export const description = style({ color: color.muted });

export const actions = style([
  section,
  {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'flex-end',
    gap: space[2],
    marginTop: space[2],
    '@media': { [media.phone]: { flexFlow: 'column' } },
  },
]);
