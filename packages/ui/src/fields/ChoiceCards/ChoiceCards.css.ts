import { globalStyle, style } from '@vanilla-extract/css';
import { focusRing, hairline, iconTile } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { motion, radius, space, weight } from '../../theme/tokens.ts';
import { invalidUnlessAnswered } from '../Field/toggle.css.ts';

export const grid = style({
  containerType: 'inline-size',
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(18rem, 100%), 1fr))',
  gap: space[3],
});

export const list = style({ containerType: 'inline-size', display: 'grid', gap: space[2] });

export const carousel = style({
  containerType: 'inline-size',
  position: 'relative',
  display: 'flex',
  gap: space[3],
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x proximity',
  // Room for the cards' focus rings.
  margin: '-4px',
  padding: space[1],
  scrollPaddingInline: space[1],
});

// The next card peeks in, which shows that there is more.
globalStyle(`${carousel} > *`, { flex: '1 0 min(86%, 17rem)', minWidth: 0, scrollSnapAlign: 'start' });

export const card = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[3],
  height: '100%',
  padding: space[4],
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  cursor: 'pointer',
  transition: `border-color ${motion.quick}`,
  selectors: {
    '&[data-hovered]': { borderColor: color.fieldBorder },
    [`&${invalidUnlessAnswered}`]: { borderColor: color.danger },
    '&[data-selected]': { borderColor: color.accent, boxShadow: `inset 0 0 0 1px ${color.accent}` },
    '&[data-selected][data-invalid]': { borderColor: color.danger, boxShadow: `inset 0 0 0 1px ${color.danger}` },
    '&[data-focus-visible]': focusRing,
    '&[data-disabled]': { background: 'transparent', color: color.muted, cursor: 'default' },
  },
});

// Large text on a small phone needs the room more.
const hiddenWhenNarrow = { '@container': { '(max-width: 17rem)': { display: 'none' } } };

export const leading = style(hiddenWhenNarrow);

export const icon = style({
  ...iconTile,
  ...hiddenWhenNarrow,
  selectors: { [`${card}[data-disabled] > &`]: { background: color.sunken, color: color.muted } },
});

export const text = style({ display: 'grid', flex: 1, minWidth: 0, overflowWrap: 'anywhere' });

export const title = style({ fontWeight: weight.strong });

export const trailing = style({ display: 'flex', flexWrap: 'wrap', gap: space[2], marginTop: space[2] });
