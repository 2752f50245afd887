import { keyframes, style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, size, space } from '../../theme/tokens.ts';

const bone = style({
  display: 'block',
  maxWidth: '100%',
  background: color.line,
  animation: `${keyframes({ '50%': { opacity: 0.5 } })} 1.6s ease-in-out infinite`,
  '@media': { [media.forcedColors]: { border: '1px solid GrayText' } },
});

// Cut down from a full line's height, so that nothing moves when the words arrive.
const line = { borderRadius: '6px / 10px', transform: 'scaleY(0.6)' };

export const shape = styleVariants({
  text: [bone, { ...line, height: '1.5em' }],
  heading: [bone, { ...line, height: '2rem' }],
  chip: [bone, { width: '5.5rem', height: '1.625rem', borderRadius: radius.round }],
  avatar: [bone, { flex: 'none', width: size.touchTarget, height: size.touchTarget, borderRadius: radius.round }],
  control: [bone, { height: size.control, borderRadius: radius.control }],
  block: [bone, { height: '7.5rem', borderRadius: radius.card }],
});

export const width = styleVariants({ short: '30%', medium: '55%', long: '80%', full: '100%' }, (share) => ({
  width: share,
}));

export const group = style({ position: 'relative', minWidth: 0 });

export const shapes = style({ display: 'flex', flexDirection: 'column', gap: space[4] });
