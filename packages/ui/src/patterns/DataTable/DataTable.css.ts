import { globalStyle, style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { focusRing, hairline, visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const frame = style({ containerType: 'inline-size', width: '100%' });

/** Cards are the base look. A list with enough room takes these rules and becomes a table. */
function asTable(rule: StyleRule, selector = '&'): StyleRule {
  return { '@container': { '(min-width: 44rem)': { selectors: { [`[data-view="list"] ${selector}`]: rule } } } };
}

export const table = style({
  display: 'block',
  width: '100%',
  ...asTable({
    display: 'table',
    overflow: 'hidden',
    border: hairline,
    borderRadius: radius.card,
    borderSpacing: 0,
    background: color.surface,
  }),
});

export const head = style({ ...visuallyHidden, ...asTable({ position: 'static', clipPath: 'none' }) });

export const columnHeader = style({
  ...typeScale.small,
  padding: `${space[3]} ${space[4]}`,
  color: color.muted,
  fontWeight: weight.medium,
  textAlign: 'start',
});

export const body = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(18rem, 100%), 1fr))',
  gap: space[3],
  ...asTable({ display: 'table-row-group' }),
});

export const row = style({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  alignContent: 'flex-start',
  alignItems: 'baseline',
  gap: `${space[1]} ${space[3]}`,
  padding: space[4],
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  transition: `background-color ${motion.quick}`,
  // A line break after the title and the corner.
  '::before': { content: '""', order: 2, width: '100%' },
  selectors: {
    '&:has([data-row-link][data-hovered])': {
      background: `color-mix(in srgb, ${color.accentSoft} 40%, ${color.surface})`,
    },
  },
  '@container': {
    '(min-width: 44rem)': {
      selectors: {
        '[data-view="list"] &': { display: 'table-row', borderRadius: 0 },
        '[data-view="list"] &::before': { content: 'none' },
      },
    },
  },
});

const cell = style({
  minWidth: 0,
  padding: 0,
  fontWeight: weight.regular,
  textAlign: 'start',
  ...asTable({ ...typeScale.body, padding: space[4], borderTop: hairline, verticalAlign: 'baseline' }),
});

export const place = styleVariants({
  title: [
    cell,
    { flex: '1 1 9rem', fontWeight: weight.strong, overflowWrap: 'anywhere', ...asTable({ minWidth: '12rem' }) },
  ],
  corner: [cell, { order: 1, ...asTable({ whiteSpace: 'nowrap' }) }],
  paragraph: [cell, { order: 3, width: '100%', overflowWrap: 'anywhere', ...asTable({ width: '36%' }) }],
  action: [
    cell,
    {
      order: 5,
      alignSelf: 'flex-end',
      margin: '0 -8px -8px auto',
      ...asTable({ width: '1px', padding: `6px ${space[2]} 0 0`, verticalAlign: 'top' }),
    },
  ],
  labelled: [
    cell,
    { ...typeScale.small, order: 4, fontVariantNumeric: 'tabular-nums', margin: `${space[2]} ${space[3]} 0 0` },
  ],
});

export const cellLabel = style({
  ...typeScale.caption,
  display: 'block',
  color: color.muted,
  ...asTable({ display: 'none' }),
});

export const title = style({ display: 'flex', alignItems: 'baseline', gap: space[2] });

export const link = style({
  outline: 'none',
  color: 'inherit',
  textDecoration: 'none',
  '::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1, borderRadius: radius.card },
  selectors: {
    '&[data-hovered]': { color: color.accent },
    '&:focus-visible::after': { ...focusRing, outlineOffset: '-2px' },
  },
});

// A control in a cell stands above the row's link.
globalStyle(`${cell} :is(a, button):not(${link})`, { position: 'relative', zIndex: 2 });
