import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { space } from '../theme/tokens.ts';

/** Lets a list be a layout, and lets long words wrap instead of widening the page. */
export const container = style({ listStyle: 'none', paddingInlineStart: 0, minWidth: 0 });
globalStyle(`:where(${container} > *)`, { minWidth: 0, maxWidth: '100%' });

export const gap = styleVariants(space, (value) => ({ gap: value }));

export const align = styleVariants(
  { stretch: 'stretch', start: 'flex-start', center: 'center', end: 'flex-end', baseline: 'baseline' },
  (alignItems) => ({ alignItems }),
);
