import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius } from '../../theme/tokens.ts';

export const code = style({
  display: 'block',
  width: 208,
  maxWidth: '100%',
  border: `1px solid ${color.line}`,
  borderRadius: radius.control,
  // Dark on light in every theme: many cameras cannot read an inverted code.
  background: '#fff',
  fill: '#000',
  forcedColorAdjust: 'none',
  shapeRendering: 'crispEdges',
});
