import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../../../packages/ui/src/theme/theme.css.ts';
import { motion, radius, weight } from '../../../../packages/ui/src/theme/tokens.ts';
import { CAPTION, ICON_WIDTH, PADDING, TITLE } from './metrics.ts';

export const viewport = style({
  position: 'relative',
  display: 'flex',
  flex: 1,
  minHeight: 0,
  overflow: 'auto',
  scrollbarWidth: 'thin',
  overscrollBehavior: 'contain',
  cursor: 'grab',
  userSelect: 'none',
  outlineOffset: -2,
  ':active': { cursor: 'grabbing' },
});

export const extent = style({ flexShrink: 0, margin: 'auto', overflow: 'clip' });

export const sheet = style({ position: 'relative', transformOrigin: '0 0' });

export const legend = style({
  display: 'grid',
  alignContent: 'center',
  marginInline: 8,
  fontSize: 11,
  lineHeight: '14px',
  whiteSpace: 'nowrap',
  '@container': { '(max-width: 500px)': { display: 'none' } },
});

const legendLine = (stroke: string, thickness: number) => ({
  color: stroke,
  '::before': {
    content: '""',
    display: 'inline-block',
    width: 16,
    margin: '0 5px 3px 0',
    borderTop: `${thickness}px solid`,
  },
});

export const legendLines = styleVariants({
  taken: legendLine(color.progress, 3),
  possible: legendLine(color.accent, 1),
});

export const waiting = style({ margin: 'auto', color: color.muted });

const box = style({
  position: 'absolute',
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'start',
  padding: `${PADDING.y - 1}px ${PADDING.x - 1}px`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: 10,
  whiteSpace: 'nowrap',
  transition: `background-color ${motion.quick}`,
});

const holder = style({
  borderColor: color.line,
  borderRadius: radius.card,
  background: color.page,
  color: color.muted,
  selectors: { '&[data-active="true"]': { borderColor: color.accent, color: color.accent } },
});

export const boxes = styleVariants({
  screen: [
    box,
    {
      background: color.surface,
      cursor: 'pointer',
      ':hover': { background: color.accentSoft, borderColor: color.accent },
      selectors: {
        '&[aria-current]': {
          background: color.accent,
          borderColor: color.accent,
          color: color.onAccent,
          boxShadow: `0 0 0 4px ${color.accentSoft}`,
          '@media': { '(forced-colors: active)': { outline: '3px solid Highlight' } },
        },
      },
    },
  ],
  passing: [box, { borderStyle: 'dashed', background: color.surface, color: color.muted }],
  group: [box, holder],
  machine: [box, holder, { background: color.sunken }],
});

const line = style({ display: 'flex', alignItems: 'center' });

export const title = style([line, { fontSize: TITLE.size, lineHeight: `${TITLE.line}px`, fontWeight: weight.strong }]);

export const caption = style([
  line,
  {
    fontSize: CAPTION.size,
    lineHeight: `${CAPTION.line}px`,
    borderRadius: 4,
    selectors: { '&[data-taken="true"]': { background: color.progressSoft, color: color.progress } },
  },
]);

export const icon = style({ flexShrink: 0, width: 12, height: 12, marginRight: ICON_WIDTH - 12 });

export const arrows = style({ position: 'absolute', inset: 0, pointerEvents: 'none' });

export const arrow = style({
  color: color.fieldBorder,
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 1.25,
  strokeLinejoin: 'round',
  selectors: {
    '&[data-mood="possible"]': { color: color.accent, strokeWidth: 1.75 },
    '&[data-mood="taken"]': { color: color.progress, strokeWidth: 3 },
  },
});

export const label = style({
  position: 'absolute',
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  borderRadius: 6,
  background: color.surface,
  color: color.muted,
  whiteSpace: 'nowrap',
  selectors: {
    '&[data-mood="possible"]': { color: color.accent, outline: `1px solid ${color.accent}` },
    '&[data-mood="taken"]': { background: color.progressSoft, outline: `1.5px solid ${color.progress}` },
  },
});
