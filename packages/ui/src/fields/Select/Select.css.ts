import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space } from '../../theme/tokens.ts';
import * as field from '../Field/Field.css.ts';

export const trigger = style([field.box, { textAlign: 'start', cursor: 'pointer' }]);

export const value = style({
  flex: 1,
  minWidth: 0,
  padding: `${space[2]} ${space[1]} ${space[2]} ${space[4]}`,
  selectors: { '&[data-placeholder]': { color: color.muted } },
});
