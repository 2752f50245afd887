import { style } from '@vanilla-extract/css';
import { hairline, visuallyHidden } from '../../../../packages/ui/src/theme/mixins.ts';
import { color } from '../../../../packages/ui/src/theme/theme.css.ts';
import { radius, weight } from '../../../../packages/ui/src/theme/tokens.ts';
import { card, row, toolText } from '../../chrome/chrome.css.ts';

const ROOMY = '(min-width: 860px)';
const GAP = 10;

export const playground = style([
  toolText,
  {
    display: 'flex',
    flexDirection: 'column',
    gap: GAP,
    padding: GAP,
    '@media': { [ROOMY]: { height: '100vh', minHeight: 560 } },
  },
]);

export const header = style([row, { columnGap: 12 }]);

export const name = style({ marginInline: '4px auto', fontSize: 17, fontWeight: weight.bold });

export const notice = style([
  row,
  {
    flexWrap: 'nowrap',
    justifyContent: 'space-between',
    padding: '4px 4px 4px 12px',
    borderRadius: radius.control,
    background: color.warningSoft,
    color: color.warning,
  },
]);

export const desk = style({
  display: 'grid',
  flex: 1,
  minHeight: 0,
  gap: GAP,
  gridTemplate: '"screen" 640px "next" auto "chart" 420px "details" 360px / minmax(0, 1fr)',
  '@media': {
    [ROOMY]: {
      gridTemplate:
        '"screen chart chart" minmax(0, 1fr) "screen next details" clamp(250px, 39vh, 330px) / auto minmax(0, 1fr) minmax(0, 1fr)',
      selectors: {
        '&[data-wide="true"]': {
          gridTemplate:
            '"screen screen chart" minmax(0, 1fr) "next details chart" clamp(220px, 32vh, 300px) / minmax(0, 5fr) minmax(0, 5fr) minmax(0, 4fr)',
        },
        '&[data-enlarged="true"]': { gridTemplate: '"screen chart" minmax(0, 1fr) / auto minmax(0, 1fr)' },
        '&[data-enlarged="true"][data-wide="true"]': { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2fr)' },
      },
    },
  },
});

export const device = style({ gridArea: 'screen', position: 'relative', maxWidth: '100%', marginInline: 'auto' });

export const glass = style({
  position: 'absolute',
  top: 0,
  overflow: 'clip',
  borderRadius: radius.control,
  boxShadow: `0 0 0 1px ${color.fieldBorder}`,
  display: 'grid',
  placeItems: 'center',
  color: color.muted,
});

export const frame = style({ position: 'absolute', top: 0, left: 0, border: 0, transformOrigin: '0 0' });

const pane = style([card, { display: 'flex', flexDirection: 'column', minHeight: 0, overflow: 'clip' }]);

const besideChart = style({
  '@media': { [ROOMY]: { selectors: { '[data-enlarged="true"] > &': { display: 'none' } } } },
});

export const chart = style([pane, { gridArea: 'chart' }]);
export const next = style([pane, besideChart, { gridArea: 'next', outline: 'none' }]);
export const details = style([pane, besideChart, { gridArea: 'details' }]);

export const chartBar = style({
  display: 'flex',
  gap: 4,
  padding: '6px 6px 6px 12px',
  borderBottom: hairline,
  containerType: 'inline-size',
});

export const goTo = style({ display: 'flex', alignItems: 'center', gap: 8, flex: 1, minWidth: 0 });

export const goToLabel = style({
  color: color.muted,
  whiteSpace: 'nowrap',
  '@container': { '(max-width: 340px)': visuallyHidden },
});

export const goToSelect = style({ maxWidth: 240 });

export const switcher = style({ padding: '6px 6px 0' });

export const scroller = style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: 8,
  padding: '10px 12px',
  overflow: 'auto',
  scrollbarWidth: 'thin',
  outlineOffset: -2,
});

export const stateTitle = style({ fontSize: 15, fontWeight: weight.strong });

export const steps = style([row, { gap: 4, fontSize: 12.5 }]);

export const group = style({ display: 'grid', gap: 5 });

export const setting = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)',
  alignItems: 'center',
  gap: 6,
});

export const clock = style({ fontWeight: weight.strong, fontVariantNumeric: 'tabular-nums' });

export const log = style({ margin: -6, padding: 0, listStyle: 'none' });

export const logRow = style({
  display: 'grid',
  gridTemplateColumns: '22px minmax(0, 1fr)',
  width: '100%',
  padding: '4px 6px',
  border: 0,
  borderRadius: radius.small,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  outlineOffset: -2,
  ':hover': { background: color.sunken },
  selectors: {
    '&[aria-current]': { background: color.accentSoft, fontWeight: weight.strong },
    '&[data-undone="true"]': { color: color.muted, fontStyle: 'italic' },
  },
});

export const logDetail = style({
  gridColumn: 2,
  overflow: 'hidden',
  color: color.muted,
  fontSize: 12,
  fontWeight: weight.regular,
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});

export const json = style({ margin: 0, font: '12px/1.45 ui-monospace, monospace', whiteSpace: 'pre-wrap' });
