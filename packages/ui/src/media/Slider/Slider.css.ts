import { style } from '@vanilla-extract/css';
import { focusRing } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space } from '../../theme/tokens.ts';

export const slider = style({ flex: 1, minWidth: 0, paddingInline: space[2] });

export const track = style({
  display: 'flex',
  alignItems: 'center',
  height: size.touchTarget,
  color: color.accent,
  cursor: 'pointer',
  selectors: { '&[data-disabled]': { color: color.fieldBorder, cursor: 'default' } },
});

export const rail = style({
  flex: 1,
  height: '4px',
  borderRadius: radius.round,
  background: color.line,
  overflow: 'hidden',
  '@media': { [media.forcedColors]: { outline: '1px solid' } },
});

const painted = { background: 'currentColor', '@media': { [media.forcedColors]: { background: 'Highlight' } } };

export const fill = style({ height: '100%', ...painted });

export const thumb = style({
  top: '50%',
  display: 'grid',
  placeItems: 'center',
  width: size.touchTarget,
  height: size.touchTarget,
});

export const knob = style({
  width: '16px',
  height: '16px',
  borderRadius: radius.round,
  selectors: { '[data-focus-visible] > &': focusRing },
  ...painted,
});
