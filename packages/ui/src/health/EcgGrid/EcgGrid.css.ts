import { createVar, style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';
import { drawing, walked } from '../widget/drawing.css.ts';
import { narrowWidget } from '../widget/WidgetFrame.css.ts';

const lineScale = createVar();

export const sheet = style([
  drawing,
  {
    display: 'block',
    width: '100%',
    vars: { [lineScale]: '1' },
    '@media': { print: { vars: { [lineScale]: '0.6' } } },
  },
]);

const pen = style({ fill: 'none', vectorEffect: 'non-scaling-stroke' });

export const grid = styleVariants({ small: 0.13, large: 0.38 }, (strokeOpacity) => [
  pen,
  {
    stroke: color.danger,
    strokeOpacity,
    strokeWidth: lineScale,
    '@media': { screen: { shapeRendering: 'crispEdges' as const } },
  },
]);

export const trace = style([
  pen,
  { stroke: color.text, strokeWidth: `calc(1.5px * ${lineScale})`, strokeLinejoin: 'round', strokeLinecap: 'round' },
]);

export const holder = style({ position: 'relative' });

export const paper = style([
  drawing,
  walked,
  {
    position: 'relative',
    overflow: ['hidden', 'clip'],
    border: `1px solid ${color.line}`,
    borderRadius: radius.small,
    background: color.surface,
    cursor: 'grab',
    touchAction: 'pan-y pinch-zoom',
    userSelect: 'none',
  },
]);

export const cursor = style({
  position: 'absolute',
  top: 0,
  bottom: 0,
  borderLeft: `1px dashed ${color.accent}`,
  pointerEvents: 'none',
});

export const cursorDot = style({
  position: 'absolute',
  width: 12,
  height: 12,
  margin: -6,
  border: `2px solid ${color.accent}`,
  borderRadius: radius.round,
});

export const span = style({
  position: 'absolute',
  top: 0,
  bottom: 0,
  borderInline: `2px solid ${color.accent}`,
  pointerEvents: 'none',
  selectors: { '&::before': { content: '""', position: 'absolute', inset: 0, background: color.accent, opacity: 0.1 } },
});

const leg = style({
  position: 'absolute',
  display: 'flex',
  justifyContent: 'center',
  width: size.touchTarget,
  height: '50%',
  padding: `${space[1]} 0`,
  transform: 'translateX(-50%)',
  cursor: 'ew-resize',
  touchAction: 'none',
});

/** One grip is at the top and the other at the bottom, so that both can be held however close the legs stand. */
export const legs = styleVariants({
  start: [leg, { top: 0, alignItems: 'start' }],
  end: [leg, { bottom: 0, alignItems: 'end' }],
});

export const grip = style([
  walked,
  {
    display: 'grid',
    placeItems: 'center',
    width: 28,
    height: 22,
    borderRadius: radius.round,
    background: color.accent,
    color: color.surface,
  },
]);

export const ruler = style([drawing, { display: 'block', width: '100%', height: '1.375rem' }]);

export const overview = style([
  drawing,
  walked,
  {
    position: 'relative',
    height: size.touchTarget,
    borderRadius: radius.small,
    background: color.sunken,
    cursor: 'pointer',
    touchAction: 'pan-y pinch-zoom',
  },
]);

export const overviewCanvas = style({ display: 'block', width: '100%', height: '100%' });

export const overviewTrace = style([pen, { stroke: color.muted, strokeOpacity: 0.55, strokeLinejoin: 'round' }]);

export const viewFrame = style({
  position: 'absolute',
  top: 0,
  bottom: 0,
  minWidth: space[2],
  border: `2px solid ${color.accent}`,
  borderRadius: radius.small,
  '@media': { [media.forcedColors]: { borderColor: 'Highlight' } },
});

export const tools = style({
  justifyContent: 'space-between',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[2]} ${space[4]}`,
});

export const readout = style({
  ...typeScale.small,
  flex: '1 1 12rem',
  color: color.muted,
  fontVariantNumeric: 'tabular-nums',
  '@container': { [narrowWidget]: { flexBasis: '100%' } },
});

export const measure = style({ ...typeScale.lead, color: color.text, fontWeight: weight.strong });

export const printed = style({ display: 'none', '@media': { print: { display: 'block' } } });

export const printedRow = style({ ...typeScale.caption, marginTop: '3mm', breakInside: 'avoid' });
