import { style } from '@vanilla-extract/css';
import * as button from '../../actions/Button/Button.css.ts';
import { hairline, iconTile } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { size, space } from '../../theme/tokens.ts';

export const list = style({ listStyle: 'none', margin: 0, padding: 0 });

export const row = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[3],
  paddingBlock: space[3],
  selectors: { '& + &': { borderTop: hairline } },
});

export const glyph = style({
  ...iconTile,
  selectors: { '&[data-availability="unavailable"]': { background: color.sunken, color: color.muted } },
});

export const body = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[2]} ${space[3]}`,
  minWidth: 0,
  minHeight: size.touchTarget,
});

export const words = style({ flex: '1 1 12rem', minWidth: 0, overflowWrap: 'anywhere' });

export const action = style([button.button, button.variant.secondary, button.size.compact]);
