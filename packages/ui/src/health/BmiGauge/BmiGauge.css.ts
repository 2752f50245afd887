import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, weight } from '../../theme/tokens.ts';
import { drawing } from '../widget/drawing.css.ts';

export const gauge = style({ display: 'grid', justifyItems: 'center', gap: space[2], textAlign: 'center' });

export const dial = style([drawing, { display: 'block', width: '100%', maxWidth: '21rem', overflow: 'visible' }]);

export const zone = style({
  fill: 'currentColor',
  fillOpacity: 0.24,
  selectors: { '&[data-current]': { fillOpacity: 1 } },
});

// The dial's text is in the units of its view box, and grows with it.
export const edge = style({ fill: color.muted, fontSize: 14, fontVariantNumeric: 'tabular-nums' });

export const number = style({ fill: color.text, fontSize: 50, fontWeight: weight.bold, letterSpacing: '-0.02em' });

export const needle = style({
  fill: color.text,
  stroke: color.surface,
  strokeWidth: 5,
  strokeLinejoin: 'round',
  paintOrder: 'stroke',
});
