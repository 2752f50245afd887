import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, size, space, weight } from '../../theme/tokens.ts';

export const dots = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  gap: 2,
  maxWidth: 34,
  marginTop: 2,
  forcedColorAdjust: 'none',
});

export const dot = style({
  width: 7,
  height: 7,
  border: '1.5px solid',
  borderRadius: radius.round,
  background: 'currentColor',
  selectors: { '&[data-unmarked]': { background: 'none' } },
});

export const daySteps = style({ display: 'flex', flex: 'none', gap: space[1] });

export const course = style({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: space[2] });

export const swatch = style({
  flex: 'none',
  width: '0.75rem',
  height: '0.75rem',
  marginTop: '0.375rem',
  borderRadius: radius.round,
  forcedColorAdjust: 'none',
});

export const dose = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[2],
  minHeight: size.touchTarget,
  padding: `0 ${space[3]}`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: radius.control,
  background: 'none',
  fontWeight: weight.medium,
  fontVariantNumeric: 'tabular-nums',
  selectors: {
    'button&': { cursor: 'pointer' },
    'span&': { borderColor: 'transparent', background: color.page },
    '&[data-hovered]': { borderColor: color.accent },
    '&[data-focus-visible]': focusRing,
    '&[data-state=taken]': { borderColor: 'transparent', background: color.goodSoft, color: color.good },
    '&[data-state=due]': { background: color.warningSoft, color: color.warning },
    'button&[data-state=due]': { borderColor: color.warning },
  },
});

export const track = style({
  height: 6,
  borderRadius: radius.round,
  background: color.line,
  overflow: 'hidden',
  forcedColorAdjust: 'none',
});

export const fill = style({ height: '100%', borderRadius: 'inherit', background: color.accent });
