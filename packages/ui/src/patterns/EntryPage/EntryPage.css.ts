import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, space, typeScale, weight } from '../../theme/tokens.ts';

export const page = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)',
  minHeight: '100dvh',
  background: color.surface,
  '@media': { [media.compact]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const column = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space[8],
  width: '100%',
  maxWidth: '28rem',
  marginInline: 'auto',
  padding: `${space[10]} ${space[6]} ${space[8]}`,
  '@media': { [media.phone]: { padding: space[5] } },
});

export const main = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  gap: space[6],
  // From the top, not centred: an error that appears must not move the fields.
  paddingTop: 'clamp(0px, 20vh - 100px, 140px)',
  '@media': { [media.phone]: { paddingTop: 0 } },
});

export const footer = style({
  ...typeScale.small,
  display: 'flex',
  flexDirection: 'column',
  gap: space[3],
  color: color.muted,
});

export const panel = style({
  position: 'sticky',
  top: space[4],
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space[8],
  height: `calc(100dvh - ${space[8]})`,
  margin: space[4],
  padding: space[10],
  overflow: 'hidden',
  borderRadius: '28px',
  background: color.accentSoft,
  '@media': { [media.compact]: { display: 'none' } },
});

export const drawing = style({ width: 'min(100%, 480px, 65vh)' });

export const tagline = style({
  ...typeScale.section,
  maxWidth: '26rem',
  fontWeight: weight.strong,
  letterSpacing: '-0.01em',
  textAlign: 'center',
  textWrap: 'balance',
});
