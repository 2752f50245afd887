import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, size, space, weight } from '../../theme/tokens.ts';

export const group = style({ display: 'flex', width: 'fit-content' });

export const place = style({
  position: 'relative',
  display: 'flex',
  borderRadius: radius.round,
  boxShadow: `0 0 0 2px ${color.surface}`,
  selectors: { '& + &': { marginLeft: '-6px' } },
});

export const more = style([
  place,
  {
    alignItems: 'center',
    justifyContent: 'center',
    minWidth: size.touchTarget,
    height: size.touchTarget,
    paddingInline: space[1],
    border: `1px solid ${color.fieldBorder}`,
    background: color.surface,
    fontWeight: weight.strong,
    cursor: 'pointer',
    selectors: { '&[data-hovered]': { background: color.sunken } },
  },
]);
