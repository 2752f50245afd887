import { style } from '@vanilla-extract/css';
import { list } from '../../fields/OptionList/OptionList.css.ts';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';

export const choice = style({
  maxWidth: 'min(18rem, 60vw)',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});

export const purpose = style({ fontWeight: weight.regular });

export const menu = style([list, { width: '19rem', maxWidth: '100%' }]);

export const header = style({ ...typeScale.small, padding: `${space[2]} ${space[3]}`, color: color.muted });

export const separator = style({ margin: `${space[1]} 0`, border: 0, borderTop: hairline });
