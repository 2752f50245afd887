import { style } from '@vanilla-extract/css';
import { space, typeScale } from '../../theme/tokens.ts';

export const label = style({ minWidth: 0 });

export const notes = style({ ...typeScale.small, margin: `-10px 0 0 calc(1.5rem + ${space[3]})` });
