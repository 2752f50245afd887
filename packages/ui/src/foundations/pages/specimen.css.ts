import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const table = style({ width: '100%', borderCollapse: 'collapse', tableLayout: 'fixed' });
globalStyle(`${table} :is(th, td)`, { padding: `${space[2]} ${space[2]} ${space[2]} 0`, textAlign: 'start' });
globalStyle(`${table} th`, { ...typeScale.small, color: color.muted, fontWeight: weight.regular });
globalStyle(`${table} tbody tr`, { borderTop: hairline });

export const swatch = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '48px',
  height: '40px',
  border: hairline,
  borderRadius: radius.small,
  fontWeight: weight.strong,
  forcedColorAdjust: 'none',
});

export const bar = style({ height: space[6], background: color.accent, forcedColorAdjust: 'none' });
