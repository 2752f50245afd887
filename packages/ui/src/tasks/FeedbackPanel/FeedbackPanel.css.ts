import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';

export const panel = style({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: space[1],
  width: 'min(100%, 30rem)',
  marginInline: 'auto',
  padding: space[4],
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  textAlign: 'center',
});

export const notes = style({ display: 'flex', flexWrap: 'wrap', gap: space[2], width: '100%', marginTop: space[3] });

globalStyle(`${notes} > button`, { flex: '1 1 11rem' });

export const sent = style({
  width: '100%',
  padding: `${space[3]} ${space[4]}`,
  borderRadius: radius.control,
  outline: 'none',
  background: color.sunken,
  textAlign: 'start',
  overflowWrap: 'anywhere',
});
