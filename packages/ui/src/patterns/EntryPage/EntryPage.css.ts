import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

export const page = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)',
  gridTemplateRows: '1fr auto',
  minHeight: '100dvh',
  background: color.surface,
  '@media': { [media.compact]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

const measure = { width: '100%', maxWidth: '28rem', marginInline: 'auto' };

export const column = style({
  ...measure,
  display: 'flex',
  flexDirection: 'column',
  gap: space[8],
  padding: `${space[10]} ${space[6]} ${space[8]}`,
  '@media': { [media.phone]: { padding: `${space[5]} ${space[5]} ${space[8]}` } },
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
  ...measure,
  display: 'flex',
  flexDirection: 'column',
  gap: space[3],
  padding: `0 ${space[6]} ${space[8]}`,
  color: color.muted,
  '@media': { [media.phone]: { padding: `0 ${space[5]} ${space[5]}` } },
});

const side = style({
  position: 'sticky',
  top: space[4],
  gridArea: '1 / 2 / span 2',
  height: `calc(100dvh - ${space[8]})`,
  margin: space[4],
  borderRadius: '28px',
  background: color.accentSoft,
});

export const panel = style([
  side,
  {
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    justifyContent: 'center',
    gap: space[8],
    padding: space[10],
    overflow: 'hidden',
    '@media': { [media.compact]: { display: 'none' } },
  },
]);

export const greeting = style([
  side,
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    minHeight: '30rem',
    '@media': {
      [media.compact]: {
        position: 'static',
        gridArea: 'auto',
        width: `min(100% - ${space[10]}, 28rem - ${space[12]})`,
        height: 'auto',
        margin: `0 auto ${space[8]}`,
        borderRadius: radius.card,
      },
    },
  },
]);

export const drawing = style({ width: 'min(100%, 480px, 65vh)' });

export const tagline = style({
  ...typeScale.section,
  maxWidth: '26rem',
  fontWeight: weight.strong,
  letterSpacing: '-0.01em',
  textAlign: 'center',
  textWrap: 'balance',
});
