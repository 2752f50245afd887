import { style } from '@vanilla-extract/css';
import { item, list } from '../../fields/OptionList/OptionList.css.ts';
import { color } from '../../theme/theme.css.ts';

export const menu = style([list, { minWidth: '13rem', maxWidth: '22rem' }]);

export const destructive = style([item, { selectors: { '&:not([data-disabled])': { color: color.danger } } }]);
