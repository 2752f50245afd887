import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { size, space, typeScale, weight } from '../../theme/tokens.ts';
import { chatInset } from '../chat-inset.ts';
import { shownWhenReady } from '../page-parts/page-ready.css.ts';

const WIDE = '(min-width: 54rem)';
const NARROW = '(max-width: 30rem)';

export const frame = style({ containerType: 'inline-size', flex: '1 1 auto', height: '100dvh', minHeight: '20rem' });

export const page = style([
  shownWhenReady,
  {
    display: 'grid',
    gridTemplate:
      '"header header" auto "details details" auto "log log" minmax(5rem, 1fr) "bottom bottom" auto / minmax(0, 1fr) auto',
    height: '100%',
    '@container': {
      [WIDE]: {
        gridTemplate: '"header header" auto "log details" minmax(0, 1fr) "bottom details" auto / minmax(0, 1fr) auto',
      },
    },
  },
]);

export const header = style({
  gridArea: 'header',
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  padding: `${space[3]} ${space[6]}`,
  borderBottom: hairline,
  background: color.surface,
  '@container': { [NARROW]: { gap: space[2], padding: `${space[2]} ${space[3]}` } },
});

export const back = style({ display: 'flex', marginRight: '-8px' });

export const avatar = style({ display: 'flex', '@container': { '(max-width: 21rem)': { display: 'none' } } });

export const summary = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[1]} ${space[2]}`,
  minWidth: 0,
});

export const titles = style({ flex: '1 1 8rem', minWidth: 0 });

export const title = style({
  ...typeScale.lead,
  outline: 'none',
  fontWeight: weight.strong,
  overflowWrap: 'anywhere',
  '@container': { [NARROW]: { fontSize: '1rem', lineHeight: 1.3 } },
});

export const details = style({
  gridArea: 'details',
  minHeight: 0,
  borderBottom: hairline,
  background: color.surface,
  '@container': {
    [WIDE]: {
      display: 'grid',
      gridTemplate: '"heading fold" auto "panel panel" minmax(0, 1fr) / minmax(0, 1fr) auto',
      alignItems: 'center',
      width: '20rem',
      borderBottom: 0,
      borderLeft: hairline,
      selectors: { '&[data-folded]': { width: 'auto' } },
    },
  },
});

const WHEN_FOLDED = `${details}[data-folded] > &`;

export const fold = style({
  gridArea: 'fold',
  display: 'none',
  padding: space[2],
  '@container': { [WIDE]: { display: 'flex' } },
});

export const toggle = style({
  ...typeScale.small,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  width: '100%',
  minHeight: size.touchTarget,
  padding: `0 ${space[4]}`,
  border: 0,
  outlineOffset: '-2px',
  background: 'none',
  color: color.accent,
  fontWeight: weight.strong,
  textAlign: 'start',
  cursor: 'pointer',
  '@container': { [WIDE]: { display: 'none' } },
});

export const detailsHeading = style({
  gridArea: 'heading',
  display: 'none',
  paddingLeft: space[5],
  '@container': { [WIDE]: { display: 'block', selectors: { [WHEN_FOLDED]: { display: 'none' } } } },
});

export const panel = style({
  position: 'relative',
  display: 'none',
  flexDirection: 'column',
  gap: space[4],
  maxHeight: '45dvh',
  padding: `${space[1]} ${space[4]} ${space[4]}`,
  overflowY: 'auto',
  outlineOffset: '-2px',
  selectors: { '[aria-expanded="true"] + &': { display: 'flex' } },
  '@container': {
    [WIDE]: {
      gridArea: 'panel',
      alignSelf: 'stretch',
      display: 'flex',
      maxHeight: '100%',
      padding: `${space[1]} ${space[5]} ${space[5]}`,
      selectors: { [WHEN_FOLDED]: { display: 'none' } },
    },
  },
});

globalStyle(`${panel} > *`, { flexShrink: 0 });

export const log = style({
  gridArea: 'log',
  display: 'flex',
  flexDirection: 'column',
  minHeight: 0,
  overflowY: 'auto',
});

export const bottom = style({
  gridArea: 'bottom',
  display: 'flex',
  flexDirection: 'column',
  gap: space[2],
  padding: `${space[3]} ${chatInset} max(${space[3]}, env(safe-area-inset-bottom))`,
  borderTop: hairline,
  background: color.surface,
});
