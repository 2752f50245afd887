import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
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
  '@container': { '(max-width: 15rem)': { ...typeScale.caption, fontVariantNumeric: 'normal' } },
});

/** Grey, because the accent is a green and the marked row may say «срочно к врачу». */
export const currentRow = style({
  background: color.sunken,
  fontWeight: weight.bold,
  '@media': { [media.forcedColors]: { outline: '2px solid Highlight' } },
});

export const numeric = style({ textAlign: 'end', selectors: { 'tbody &': { whiteSpace: 'nowrap' } } });

export const cell = style({
  padding: `10px min(${space[2]}, 1cqi)`,
  borderTop: hairline,
  fontWeight: 'inherit',
  textAlign: 'start',
  // Only very large text on a phone leaves so little room. Words then break, and the page does not scroll sideways.
  '@container': { '(max-width: 10rem)': { overflowWrap: 'anywhere' } },
  selectors: {
    'thead &': { ...typeScale.caption, paddingTop: 0, border: 0, color: color.muted, verticalAlign: 'bottom' },
    '&:first-child': { paddingLeft: `min(${space[3]}, 2cqi)` },
    [`${numeric} + &:not(${numeric})`]: { paddingLeft: space[4] },
    '&:last-child': { paddingRight: `min(${space[3]}, 2cqi)` },
    [`${currentRow} &, ${currentRow} + tr &`]: { borderColor: 'transparent' },
    [`${currentRow} &:first-child`]: { borderRadius: `${radius.small} 0 0 ${radius.small}` },
    [`${currentRow} &:last-child`]: { borderRadius: `0 ${radius.small} ${radius.small} 0` },
  },
});

/** Where three columns would break words in two, a row's heading takes a line of its own above the other two. */
export const foldable = style({});

const folded = (rule: GlobalStyleRule) => ({ '@container': { '(max-width: 20.5rem)': rule } });

globalStyle(
  `${foldable} tr`,
  folded({
    display: 'grid',
    gridTemplateColumns: 'auto auto',
    justifyContent: 'space-between',
    columnGap: space[3],
    padding: `${space[2]} ${space[1]}`,
  }),
);
globalStyle(`${foldable} tbody tr`, folded({ borderTop: hairline }));
globalStyle(`${foldable} ${currentRow}`, folded({ borderRadius: radius.small }));
globalStyle(`${foldable} tr > ${cell}${cell}${cell}`, folded({ padding: 0, border: 0, overflowWrap: 'anywhere' }));
globalStyle(`${foldable} tr > :first-child`, folded({ gridColumn: '1 / -1', fontWeight: weight.strong }));
globalStyle(`${foldable} tr > :nth-child(2)`, folded({ textAlign: 'start' }));
globalStyle(`${foldable} tr > :last-child`, folded({ textAlign: 'end' }));
