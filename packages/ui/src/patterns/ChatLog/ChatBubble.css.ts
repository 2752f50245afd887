import { style, styleVariants } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

const message = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space[1],
  marginTop: space[3],
  outline: 'none',
  selectors: { '&[data-continues]': { marginTop: space[1] } },
});

export const side = styleVariants({
  own: [message, { alignItems: 'flex-end' }],
  other: [message, { alignItems: 'flex-start' }],
});

export const bubble = style({
  position: 'relative',
  maxWidth: 'min(86%, 34rem)',
  padding: `${space[2]} ${space[3]}`,
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  selectors: {
    [`${side.other} > &`]: { borderBottomLeftRadius: '4px' },
    [`${side.own} > &`]: {
      borderColor: `color-mix(in srgb, ${color.accent} 16%, ${color.accentSoft})`,
      borderBottomRightRadius: '4px',
      background: color.accentSoft,
    },
    '&&&[data-failed]': { borderColor: color.danger, background: color.dangerSoft },
  },
});

export const speaker = style({
  ...typeScale.small,
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.accent,
  fontWeight: weight.strong,
  overflowWrap: 'anywhere',
  selectors: { '&[data-machine]': { color: color.muted } },
});

export const body = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', columnGap: space[3] });

export const meta = style({
  ...typeScale.caption,
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.muted,
  selectors: { [`${body} > &`]: { marginLeft: 'auto' } },
});

export const extra = style({
  display: 'grid',
  gap: space[1],
  gridTemplateColumns: 'minmax(0, 1fr)',
  width: 'min(100%, 22rem)',
  ':empty': { display: 'none' },
  selectors: { [`${side.own} > &`]: { width: 'min(86%, 20rem)' } },
});
