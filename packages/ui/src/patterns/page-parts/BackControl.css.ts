import { style, styleVariants } from '@vanilla-extract/css';
import { visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space, weight } from '../../theme/tokens.ts';

export const back = style({
  position: 'relative',
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  justifyContent: 'center',
  alignSelf: 'flex-start',
  gap: space[1],
  minWidth: size.touchTarget,
  minHeight: size.touchTarget,
  marginLeft: '-10px',
  padding: `0 ${space[1]}`,
  border: 0,
  borderRadius: radius.control,
  background: 'none',
  color: color.text,
  fontWeight: weight.medium,
  textDecoration: 'none',
  cursor: 'pointer',
  selectors: { '&[data-hovered]': { background: color.sunken } },
});

const words = { paddingRight: space[2] };

export const label = styleVariants({
  always: words,
  desktop: { ...words, '@media': { [media.compact]: visuallyHidden } },
  never: visuallyHidden,
});
