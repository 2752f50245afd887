import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

export const showMore = style({ display: 'grid', justifyItems: 'center', gap: space[2] });

export const count = style({ ...typeScale.small, outline: 'none', color: color.muted });
