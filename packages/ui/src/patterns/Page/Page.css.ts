import { createVar, globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { layer, media, size, space, typeScale, weight } from '../../theme/tokens.ts';
import { SHORT_SCREEN, TAB_BAR_HEIGHT } from '../page-parts/bar-height.ts';
import { shownWhenReady, UNSEEN } from '../page-parts/page-ready.css.ts';

const columnWidth = createVar();
const gutter = createVar();

/** Centres the column while the bars' backgrounds still run from edge to edge. */
const inset = `max(${gutter}, (100% - ${columnWidth}) / 2)`;

const page = style({
  vars: { [gutter]: space[8] },
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  '@media': { [media.phone]: { vars: { [gutter]: space[4] } } },
});

export const width = styleVariants({ narrow: '42rem', wide: '72rem' }, (value) => [
  page,
  { vars: { [columnWidth]: value } },
]);

export const top = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  gap: space[3],
  padding: `${space[6]} ${inset} 0`,
  // Lets the action leave the title and stick to the bottom of the whole page.
  '@media': { [media.compact]: { display: 'contents' } },
});

export const header = style({
  display: 'flex',
  flex: '1 1 20rem',
  flexDirection: 'column',
  minWidth: 0,
  '@media': {
    [media.compact]: {
      flex: 'none',
      padding: `${space[4]} ${inset} 0`,
      selectors: {
        '&[data-has-back]': {
          flexDirection: 'row',
          paddingBlock: space[2],
          borderBottom: hairline,
          background: color.surface,
        },
      },
    },
  },
});

export const trail = style({
  '@media': { [media.compact]: { selectors: { '[data-has-back] > &': { display: 'none' } } } },
});

export const backBesideTrail = style({ display: 'none', '@media': { [media.compact]: { display: 'contents' } } });

export const titleRow = style({
  display: 'flex',
  flexGrow: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${space[2]} ${space[3]}`,
  minWidth: 0,
  minHeight: size.control,
  // A subtitle makes the row taller than a control, and the tools must stay level with the action beside them.
  selectors: { '&[data-meets-action]': { alignItems: 'flex-end' } },
  '@media': { [media.compact]: { minHeight: size.touchTarget } },
});

globalStyle(`${header}[data-has-back] h1`, {
  '@media': { [media.compact]: { ...typeScale.lead, fontWeight: weight.strong, letterSpacing: 0 } },
});

// The tools, which may grow and wrap as data arrives.
globalStyle(`[data-waiting] ${titleRow} > :not(:first-child)`, UNSEEN);

export const subtitle = style({ color: color.muted, '@media': { [media.compact]: typeScale.small } });

export const content = style([
  shownWhenReady,
  {
    display: 'flex',
    flex: 1,
    flexDirection: 'column',
    gap: space[5],
    padding: `${space[5]} ${inset} ${space[8]}`,
    '@media': { [media.phone]: { gap: space[4], paddingBlock: `${space[4]} ${space[6]}` } },
  },
]);

const stuck = {
  position: 'sticky',
  bottom: `var(${TAB_BAR_HEIGHT}, 0px)`,
  zIndex: layer.sticky,
  order: 1,
  padding: `${space[3]} ${inset}`,
  borderTop: hairline,
  background: color.surface,
} as const;

const unstuck = {
  [SHORT_SCREEN]: { selectors: { '&&': { position: 'static' } } },
  print: { display: 'none' },
} as const;

export const action = style({
  display: 'grid',
  overflowWrap: 'anywhere',
  '@media': { [media.compact]: stuck, ...unstuck },
});

export const footer = style({
  ...stuck,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: `${space[2]} ${space[6]}`,
  paddingBottom: `max(${space[3]}, env(safe-area-inset-bottom))`,
  '@media': { [media.phone]: { flexDirection: 'column', alignItems: 'stretch' }, ...unstuck },
});

export const summary = style({
  flex: '1 1 auto',
  minWidth: 0,
  // Long words in large type must not let the bar cover the page.
  maxHeight: '35dvh',
  overflowY: 'auto',
  fontWeight: weight.medium,
  '@media': { [media.phone]: { ...typeScale.small, selectors: { '&:empty': { position: 'absolute' } } } },
});

export const footerAction = style({
  display: 'grid',
  flex: 'none',
  gap: space[2],
  minWidth: 'min(13rem, 100%)',
  overflowWrap: 'anywhere',
});
