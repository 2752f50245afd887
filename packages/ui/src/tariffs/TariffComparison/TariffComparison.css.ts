import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';

export const table = style({
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  overflowWrap: 'anywhere',
});

/** Stays in view, or a few rows down nobody knows whose column is whose. */
export const name = style({
  position: 'sticky',
  top: 0,
  background: color.surface,
  padding: `0 ${space[3]} ${space[3]} 0`,
  fontWeight: weight.bold,
  textAlign: 'start',
  verticalAlign: 'bottom',
  // In large text half of such a screen does not hold a bold «консультаций».
  '@media': { '(max-width: 359px)': { ...typeScale.small, paddingRight: space[1], hyphens: 'auto' } },
});

export const subject = style({
  ...typeScale.small,
  padding: `${space[2]} 0 0`,
  borderTop: hairline,
  color: color.muted,
  fontWeight: weight.regular,
  textAlign: 'start',
});

export const value = style({ padding: `0 ${space[3]} ${space[2]} 0`, fontWeight: weight.medium, verticalAlign: 'top' });
