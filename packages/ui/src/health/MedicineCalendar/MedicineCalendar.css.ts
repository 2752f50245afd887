import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, size, space, weight } from '../../theme/tokens.ts';

export const LANES = 3;

export const lanes = style({
  display: 'grid',
  gridTemplate: `repeat(${LANES}, 3px) / 100%`,
  gap: 2,
  width: '100%',
  marginTop: 3,
  forcedColorAdjust: 'none',
});

export const line = style({
  selectors: {
    '&[data-first]': { marginLeft: '18%', borderTopLeftRadius: 2, borderBottomLeftRadius: 2 },
    '&[data-last]': { marginRight: '18%', borderTopRightRadius: 2, borderBottomRightRadius: 2 },
  },
});

export const more = style({
  position: 'absolute',
  top: 0,
  right: 2,
  color: color.muted,
  fontSize: '0.625rem',
  lineHeight: 1,
});

export const course = style({ display: 'grid', gridTemplateColumns: '4px minmax(0, 1fr)', gap: space[3] });

export const swatch = style({ borderRadius: radius.round, forcedColorAdjust: 'none' });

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
    '&[data-taken]': { borderColor: 'transparent', background: color.goodSoft, color: color.good },
  },
});
