import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space, typeScale, weight } from '../../theme/tokens.ts';

export const list = style({
  maxHeight: '22rem',
  padding: space[1],
  overflow: 'auto',
  outline: 0,
  scrollPadding: space[1],
});

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  minHeight: size.touchTarget,
  padding: `${space[2]} ${space[3]}`,
  borderRadius: radius.small,
  outline: 0,
  color: color.text,
  textDecoration: 'none',
  cursor: 'pointer',
  selectors: {
    '&:is([data-focused], [data-hovered])': { background: color.sunken },
    '&[data-focus-visible]': { ...focusRing, outlineOffset: '-2px' },
    '&[data-selected]': { color: color.accent, fontWeight: weight.medium },
    '&[data-disabled]': {
      color: color.fieldBorder,
      cursor: 'default',
      '@media': { [media.forcedColors]: { color: 'GrayText' } },
    },
  },
});

export const itemText = style({ display: 'grid', flex: 1, minWidth: 0, overflowWrap: 'anywhere' });

export const itemDescription = style({ ...typeScale.small, color: color.muted, fontWeight: weight.regular });

export const tick = style({
  display: 'flex',
  visibility: 'hidden',
  selectors: { [`${item}[data-selected] > &`]: { visibility: 'visible' } },
});

export const note = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  padding: space[3],
  color: color.muted,
});
