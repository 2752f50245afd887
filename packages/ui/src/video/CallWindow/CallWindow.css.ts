import { keyframes, style, styleVariants } from '@vanilla-extract/css';
import { floatingShadow, hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { layer, media, motion, radius, space, typeScale, weight } from '../../theme/tokens.ts';

const centred = { display: 'flex', flexDirection: 'column', alignItems: 'center', textAlign: 'center' } as const;

const ripple = keyframes({ to: { boxShadow: `0 0 0 ${space[4]} transparent` } });

export const caller = style({ ...centred, paddingTop: space[3], overflowWrap: 'anywhere' });

export const halo = style({
  display: 'flex',
  marginBottom: space[3],
  borderRadius: radius.round,
  boxShadow: `0 0 0 0 ${color.accent}`,
  selectors: {
    '&[data-ringing]': {
      animation: `${ripple} 1.5s ease-out infinite`,
      '@media': { [media.reducedMotion]: { animation: 'none' } },
    },
  },
});

/** As high as the dialog's header and buttons leave room for, alone or beside a notice. */
export const frame = styleVariants(
  {
    preview: { minHeight: 'clamp(7rem, 100dvh - 36rem, 15rem)' },
    stage: {
      minHeight: 'clamp(13rem, 100dvh - 26rem, 30rem)',
      ':only-child': { minHeight: 'clamp(min(13rem, 100dvh - 14rem), 100dvh - 17rem, 30rem)' },
    },
  },
  (height) => ({
    ...centred,
    position: 'relative',
    justifyContent: 'center',
    gap: space[3],
    ...height,
    padding: space[4],
    overflow: 'hidden',
    borderRadius: radius.control,
    background: color.page,
    color: color.text,
  }),
);

const whole = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

/** Never cropped: what a patient holds up to the camera may be at the edge. */
export const otherPicture = style({ ...whole, objectFit: 'contain' });

export const ownPicture = styleVariants(
  {
    whole: { ...whole, objectFit: 'contain' },
    corner: {
      position: 'absolute',
      top: space[2],
      right: space[2],
      width: 'min(26%, 10rem)',
      maxHeight: '40%',
      objectFit: 'cover',
      border: hairline,
      borderRadius: radius.small,
      background: color.surface,
    },
  } as const,
  (place) => ({ ...place, scale: '-1 1' }),
);

export const marks = styleVariants({ top: { top: space[2] }, bottom: { bottom: space[2] } }, (edge) => ({
  ...edge,
  position: 'absolute',
  insetInline: space[2],
  display: 'flex',
  flexWrap: 'wrap',
  gap: space[1],
}));

export const mark = style({
  ...typeScale.small,
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[1],
  padding: `${space[1]} ${space[2]}`,
  borderRadius: radius.small,
  background: color.surface,
  textAlign: 'start',
});

export const controls = style({ display: 'flex', justifyContent: 'center', gap: space[1], width: '100%' });

export const control = style({
  ...centred,
  ...typeScale.small,
  flex: '0 1 6.5rem',
  gap: space[1],
  minWidth: 0,
  padding: 0,
  border: 0,
  borderRadius: radius.control,
  background: 'none',
  color: color.text,
  fontWeight: weight.medium,
  lineHeight: 1.2,
  cursor: 'pointer',
});

export const disc = styleVariants(
  {
    on: { background: color.accentSoft, color: color.accent },
    off: { background: color.text, color: color.surface },
    hangUp: { background: color.danger, color: color.surface },
  },
  (colors) => ({
    ...colors,
    display: 'grid',
    placeItems: 'center',
    width: '56px',
    height: '56px',
    border: '1px solid transparent',
    borderRadius: radius.round,
    transition: `background-color ${motion.quick}`,
    selectors: { '[data-hovered] > &': { borderColor: 'currentColor' } },
  }),
);

export const meter = style({ display: 'grid', gap: space[1] });

export const meterTrack = style({
  height: space[2],
  overflow: 'hidden',
  borderRadius: radius.round,
  background: color.sunken,
});

export const meterFill = style({
  height: '100%',
  background: color.accent,
  transformOrigin: 'left',
  transition: `scale ${motion.quick}`,
  '@media': { [media.forcedColors]: { background: 'Highlight' } },
});

/** At the top and clear of the way back, because the bottom belongs to the tab bar and the chat's field. */
export const bar = style({
  position: 'fixed',
  top: space[2],
  right: '50%',
  translate: '50%',
  zIndex: layer.overlay - 1,
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  padding: space[1],
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  color: color.text,
  boxShadow: floatingShadow,
  '@media': { [media.phone]: { top: space[1], right: space[1], translate: 'none', padding: 0 } },
});
