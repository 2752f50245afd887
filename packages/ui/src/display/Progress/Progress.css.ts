import { style } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';

export const progress = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', gap: space[2] });

export const share = style({ alignSelf: 'end', fontVariantNumeric: 'tabular-nums' });

export const bar = style({ gridColumn: '1 / -1' });
