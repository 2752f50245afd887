import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';

/** Laid out, focusable and read aloud, but neither seen nor pressed. Neither property is inherited, so it is cheap. */
export const UNSEEN = { opacity: 0, clipPath: 'inset(50%)' } as const;

globalStyle('[data-waiting]', { position: 'relative' });

export const shownWhenReady = style({ selectors: { '[data-waiting] &': UNSEEN } });

export const waitingSign = style({
  position: 'absolute',
  inset: '40dvh 0 auto',
  display: 'none',
  justifyContent: 'center',
  color: color.accent,
  fontSize: '1.5rem',
  // A quick answer shows none.
  animation: `${keyframes({ from: { opacity: 0 } })} 200ms step-end`,
  selectors: { '[data-waiting] > &': { display: 'flex' } },
});
