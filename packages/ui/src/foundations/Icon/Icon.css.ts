import { styleVariants } from '@vanilla-extract/css';

export const size = styleVariants({ small: '1rem', medium: '1.25rem', large: '1.5rem' }, (side) => ({
  width: side,
  height: side,
  flex: 'none',
  verticalAlign: 'middle',
}));
