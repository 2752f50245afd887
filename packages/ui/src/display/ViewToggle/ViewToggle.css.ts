import { style } from '@vanilla-extract/css';
import { media } from '../../theme/tokens.ts';

export const toggle = style({ '@media': { [media.phone]: { display: 'none' } } });
