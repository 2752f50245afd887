import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

export const sheet = style({ padding: space[2], outline: 0 });
