import { style, styleVariants } from '@vanilla-extract/css';
import { container } from '../flow.css.ts';

export const grid = style([container, { display: 'grid' }]);

export const column = styleVariants({ narrow: '9rem', medium: '15rem', wide: '22rem' }, (width) => ({
  gridTemplateColumns: `repeat(auto-fill, minmax(min(${width}, 100%), 1fr))`,
}));
