import { keyframes, style } from '@vanilla-extract/css';

export const spinner = style({
  display: 'inline-block',
  flex: 'none',
  width: '1.25em',
  height: '1.25em',
  border: '2px solid currentColor',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  forcedColorAdjust: 'preserve-parent-color' as 'none',
  animation: `${keyframes({ to: { transform: 'rotate(1turn)' } })} 800ms linear infinite`,
});
