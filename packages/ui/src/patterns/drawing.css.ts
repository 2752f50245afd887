import { styleVariants } from '@vanilla-extract/css';
import { color } from '../theme/theme.css.ts';

const outline = { stroke: color.accent, strokeWidth: 2, strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

/** The inks of our drawings. They follow the theme and the operator's brand colour. */
export const ink = styleVariants({
  wash: { fill: color.accentSoft },
  solid: { fill: color.accent },
  paper: { fill: color.surface },
  sheet: { ...outline, fill: color.surface },
  line: { ...outline, fill: 'none' },
  faintLine: { ...outline, fill: 'none', opacity: 0.35 },
  lineOnSolid: { ...outline, fill: 'none', stroke: color.onAccent },
});
