import { style, styleVariants } from '@vanilla-extract/css';
import { container } from '../flow.css.ts';

export const inline = style([container, { display: 'flex' }]);

export const wrap = style({ flexWrap: 'wrap' });

export const justify = styleVariants(
  { start: 'flex-start', center: 'center', end: 'flex-end', between: 'space-between' },
  (justifyContent) => ({ justifyContent }),
);
