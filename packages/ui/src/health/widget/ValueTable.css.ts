import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const box = style({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: space[2],
  width: '100%',
  containerType: 'inline-size',
});

export const table = style({
  ...typeScale.small,
  width: '100%',
  borderSpacing: 0,
  fontVariantNumeric: 'tabular-nums',
  '@container': { '(max-width: 16rem)': typeScale.caption },
});

export const currentRow = style({
  background: color.accentSoft,
  fontWeight: weight.bold,
  '@media': { [media.forcedColors]: { outline: '2px solid Highlight' } },
});

export const cell = style({
  padding: `10px min(${space[2]}, 1cqi)`,
  borderTop: hairline,
  fontWeight: 'inherit',
  textAlign: 'start',
  hyphens: 'auto',
  selectors: {
    'thead &': { ...typeScale.caption, paddingTop: 0, border: 0, color: color.muted, verticalAlign: 'bottom' },
    '&:first-child': { paddingLeft: `min(${space[3]}, 2cqi)`, borderRadius: 0 },
    '&:last-child': { paddingRight: `min(${space[3]}, 2cqi)` },
    [`${currentRow} &, ${currentRow} + tr &`]: { borderColor: 'transparent' },
    [`${currentRow} &:first-child`]: { borderRadius: `${radius.small} 0 0 ${radius.small}` },
    [`${currentRow} &:last-child`]: { borderRadius: `0 ${radius.small} ${radius.small} 0` },
  },
  '@container': { '(max-width: 18rem)': { overflowWrap: 'anywhere' } },
});

export const numeric = style({ textAlign: 'end', selectors: { 'tbody &': { whiteSpace: 'nowrap' } } });
