import { style } from '@vanilla-extract/css';
import { color } from '../../../../packages/ui/src/theme/theme.css.ts';
import { radius, weight } from '../../../../packages/ui/src/theme/tokens.ts';
import { row, toolText } from '../../chrome/chrome.css.ts';

const SCREEN = { width: 360, height: 660 };
const CARD_WIDTH = 204;
const SCALE = CARD_WIDTH / SCREEN.width;
const GAP = 32;

export const storyboard = style([toolText, { display: 'grid', gap: 24, padding: '20px 24px 40px' }]);

export const header = style([row, { justifyContent: 'space-between', gap: 12 }]);

export const name = style({ fontSize: 24, fontWeight: weight.bold });

export const heading = style({ marginBottom: 10, fontSize: 17, fontWeight: weight.strong });

export const scenes = style({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fill, ${CARD_WIDTH}px)`,
  columnGap: GAP,
  padding: 0,
  listStyle: 'none',
});

export const scene = style({
  display: 'grid',
  gridRow: 'span 3',
  gridTemplateRows: 'subgrid',
  gridTemplateColumns: '100%',
  rowGap: 8,
  paddingBottom: 28,
});

export const arrival = style({ alignSelf: 'end', color: color.progress, fontSize: 12, fontWeight: weight.medium });

export const opener = style({
  position: 'relative',
  display: 'grid',
  alignContent: 'start',
  gap: 8,
  borderRadius: radius.control,
  color: 'inherit',
  textDecoration: 'none',
  outlineOffset: 5,
  scrollMargin: 80,
  ':focus': { outline: `2px solid ${color.accent}` },
});

export const arrow = style({
  position: 'absolute',
  top: (SCREEN.height * SCALE) / 2 - 10,
  left: -GAP / 2 - 10,
  color: color.progress,
});

export const picture = style({
  position: 'relative',
  height: SCREEN.height * SCALE,
  overflow: 'clip',
  borderRadius: radius.control,
  background: color.sunken,
  boxShadow: `0 0 0 1px ${color.line}, 0 2px 8px ${color.shadow}`,
  selectors: { [`${opener}:hover &`]: { boxShadow: `0 0 0 2px ${color.accent}` } },
});

export const still = style({
  ...SCREEN,
  position: 'absolute',
  border: 0,
  transform: `scale(${SCALE})`,
  transformOrigin: '0 0',
  pointerEvents: 'none',
});

export const studio = style({ ...SCREEN, position: 'fixed', top: 0, right: 0, border: 0, opacity: 0, zIndex: -1 });

export const title = style({
  display: 'flex',
  alignItems: 'baseline',
  gap: 6,
  fontSize: 14,
  fontWeight: weight.strong,
});

export const number = style({
  flexShrink: 0,
  minWidth: 20,
  padding: '0 5px',
  borderRadius: radius.round,
  background: color.accentSoft,
  color: color.accent,
  fontSize: 12,
  fontWeight: weight.strong,
  textAlign: 'center',
});

export const exits = style({ margin: '6px -6px 0', padding: 0, listStyle: 'none' });

export const exit = style({
  width: '100%',
  minHeight: 24,
  padding: '3px 6px',
  border: 0,
  borderRadius: radius.small,
  background: 'none',
  fontSize: 12,
  textAlign: 'start',
  cursor: 'pointer',
  ':hover': { background: color.sunken },
});

export const destination = style({ display: 'inline-block', color: color.accent, fontWeight: weight.strong });
