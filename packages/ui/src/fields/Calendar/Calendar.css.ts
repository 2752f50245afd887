import { globalStyle, style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

export const calendar = style({ position: 'relative', width: '20rem', maxWidth: '100%' });

export const rangeCalendar = style([calendar, {}]);

export const header = style({ display: 'flex', alignItems: 'center' });

export const jumps = style({ display: 'flex', flex: 1, flexWrap: 'wrap', justifyContent: 'center' });

export const jump = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '2px',
  minHeight: size.touchTarget,
  padding: `0 ${space[1]} 0 ${space[2]}`,
  borderRadius: radius.small,
  fontWeight: weight.strong,
  selectors: {
    '&:hover': { background: color.sunken },
    '&:has(:focus-visible)': { ...focusRing, outlineOffset: '-2px' },
  },
});

export const grid = style({ width: '100%', tableLayout: 'fixed', borderSpacing: '0 2px' });

globalStyle(`${grid} td`, { padding: 0 });

export const weekday = style({
  ...typeScale.caption,
  height: space[8],
  padding: 0,
  color: color.muted,
  fontWeight: weight.regular,
});

const ROUND_START = { borderStartStartRadius: radius.control, borderEndStartRadius: radius.control };
const ROUND_END = { borderStartEndRadius: radius.control, borderEndEndRadius: radius.control };

/** The cell carries a period's band, and the day inside it the mark of a chosen date. */
export const cell = style({
  outline: 0,
  cursor: 'pointer',
  selectors: {
    '&[data-outside-month]': { display: 'none' },
    '&:is([data-disabled], [data-unavailable])': {
      color: color.fieldBorder,
      cursor: 'default',
      '@media': { [media.forcedColors]: { color: 'GrayText' } },
    },
    '&[data-unavailable]': { textDecoration: 'line-through' },
    [`${rangeCalendar} &[data-selected]`]: {
      background: color.accentSoft,
      color: color.accent,
      fontWeight: weight.strong,
    },
    '&[data-selection-start], td:first-child > &': ROUND_START,
    '&[data-selection-end], td:last-child > &': ROUND_END,
  },
});

const CHOSEN = [
  `${calendar}:not(${rangeCalendar}) ${cell}[data-selected] > &`,
  `${calendar} ${cell}:is([data-selection-start], [data-selection-end])[data-selected] > &`,
].join(', ');

export const day = style({
  display: 'grid',
  placeItems: 'center',
  height: size.touchTarget,
  borderRadius: radius.control,
  fontVariantNumeric: 'tabular-nums',
  selectors: {
    '&[data-current]': { border: `1.5px solid ${color.accent}`, fontWeight: weight.strong },
    [`${cell}[data-hovered]:not([data-selected]) > &`]: { background: color.sunken },
    [CHOSEN]: { background: color.accent, color: color.onAccent, fontWeight: weight.strong },
    [`${cell}[data-focus-visible] > &`]: { ...focusRing, position: 'relative', outlineOffset: '1px' },
    [`${cell}[data-selected] > &&&&&`]: {
      '@media': {
        [media.forcedColors]: { forcedColorAdjust: 'none', background: 'Highlight', color: 'HighlightText' },
      },
    },
  },
});
