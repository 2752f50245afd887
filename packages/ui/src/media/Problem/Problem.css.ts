import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

export const problem = style({
  ...typeScale.small,
  display: 'flex',
  gap: space[2],
  color: color.danger,
  overflowWrap: 'anywhere',
});

export const sign = style({ display: 'flex', alignItems: 'center', height: `${typeScale.small.lineHeight}em` });
