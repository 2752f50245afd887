import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, size } from '../../theme/tokens.ts';

export const square = style({
  flex: 'none',
  minWidth: size.touchTarget,
  minHeight: size.touchTarget,
  padding: 0,
  selectors: { '&&': { borderRadius: radius.round } },
});

export const plain = style({
  background: 'transparent',
  color: color.text,
  selectors: {
    '&:is([data-hovered], [data-pressed])': { background: color.sunken },
    '&&&[data-disabled]': { background: 'transparent', color: color.fieldBorder },
  },
});
