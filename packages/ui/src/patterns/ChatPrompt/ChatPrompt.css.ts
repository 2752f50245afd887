import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

export const answers = style({ display: 'flex', flexWrap: 'wrap', gap: space[2] });

export const answer = style({ display: 'grid', flex: '1 1 auto', minWidth: 'min(6rem, 100%)' });

export const outcome = style({ ...typeScale.small, outline: 'none', color: color.muted });
