import { style } from '@vanilla-extract/css';
import { container } from '../flow.css.ts';

export const stack = style([container, { display: 'flex', flexDirection: 'column' }]);

export const grow = style({ flex: '1 1 0' });
