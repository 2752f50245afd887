import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const panel = style({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: space[2],
  padding: space[4],
  borderRadius: radius.control,
  background: color.page,
});

export const heading = style({ flex: 1, fontWeight: weight.strong, textAlign: 'center' });

const AFTER_START = '[data-range] &[data-selected]:not([data-selection-start])';
const BEFORE_END = '[data-range] &[data-selected]:not([data-selection-end])';

export const cell = style({
  position: 'relative',
  display: 'grid',
  height: '3.25rem',
  borderRadius: radius.control,
  outline: 0,
  cursor: 'pointer',

  selectors: {
    '&[data-outside-month]': { display: 'none' },
    '&[data-hovered]': { background: color.sunken },
    '&[data-selected]': { background: color.accentSoft },
    '&[data-focus-visible]': { ...focusRing, zIndex: 1 },
    '&[data-selected]::after': {
      content: '""',
      position: 'absolute',
      inset: 0,
      border: `2px solid ${color.accent}`,
      borderRadius: 'inherit',
      '@media': { [media.forcedColors]: { borderColor: 'Highlight', borderWidth: 3 } },
    },
    // The days of a range share one outline.
    [BEFORE_END]: { borderTopRightRadius: 0, borderBottomRightRadius: 0 },
    [AFTER_START]: { borderTopLeftRadius: 0, borderBottomLeftRadius: 0 },
    [`${BEFORE_END}::after`]: { borderRightWidth: 0 },
    [`${AFTER_START}::after`]: { borderLeftWidth: 0 },
  },
});

/** The inside of a cell: the day's number above whatever marks the day. */
export const face = style({
  display: 'grid',
  gridTemplate: '1.9375rem 1fr / 100%',
  alignItems: 'start',
  justifyItems: 'center',
  minWidth: 0,
});

export const number = style({
  display: 'grid',
  placeItems: 'center',
  alignSelf: 'end',
  minWidth: '1.625rem',
  height: '1.625rem',
  borderRadius: radius.round,
  lineHeight: 1,
  selectors: {
    '&[data-today]': {
      ...typeScale.small,
      lineHeight: 1,
      background: color.accent,
      color: color.onAccent,
      fontWeight: weight.bold,
      '@media': { [media.forcedColors]: { forcedColorAdjust: 'none', background: 'CanvasText', color: 'Canvas' } },
    },
  },
});

export const note = style({ ...typeScale.caption, lineHeight: 1.1, whiteSpace: 'nowrap' });
