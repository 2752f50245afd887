import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space } from '../../theme/tokens.ts';
import { stack } from '../Stack/Stack.css.ts';

export const card = style([
  stack,
  {
    padding: space[5],
    border: hairline,
    borderRadius: radius.card,
    background: color.surface,
    '@media': { [media.phone]: { padding: space[4] } },
  },
]);
