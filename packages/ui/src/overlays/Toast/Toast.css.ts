import { keyframes, style, styleVariants } from '@vanilla-extract/css';
import { ACTION_BAR_HEIGHT, TAB_BAR_HEIGHT } from '../../patterns/page-parts/bar-height.ts';
import { floatingShadow, hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { layer, media, motion, radius, size, space } from '../../theme/tokens.ts';

const grow = keyframes({ from: { scale: '0.96' } });

const stack = style({
  position: 'fixed',
  insetInline: space[3],
  zIndex: layer.toast,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: space[2],
  pointerEvents: 'none',
  '@media': { print: { display: 'none' } },
});

const TOP = `max(${space[3]}, env(safe-area-inset-top))`;

export const region = styleVariants({
  top: [stack, { top: TOP }],
  bottom: [
    stack,
    {
      // Clear of the tab bar and the main button.
      bottom: `calc(var(${TAB_BAR_HEIGHT}, 0px) + var(${ACTION_BAR_HEIGHT}, 0px) + max(${space[4]}, env(safe-area-inset-bottom)))`,
      selectors: {
        // A chat ends in its message field and the emergency numbers.
        'body:has([data-fills-screen]) &': { top: TOP, bottom: 'auto' },
        // On a phone a dialog is a sheet, with its buttons just where a toast would stand.
        'body:has([role="dialog"], [role="alertdialog"]) &': {
          '@media': { [media.phone]: { top: TOP, bottom: 'auto' } },
        },
      },
    },
  ],
});

export const card = style({
  display: 'flex',
  alignItems: 'flex-start',
  width: '100%',
  maxWidth: '28rem',
  padding: `${space[1]} ${space[1]} ${space[1]} ${space[4]}`,
  border: hairline,
  borderRadius: radius.card,
  background: color.surface,
  color: color.text,
  boxShadow: floatingShadow,
  pointerEvents: 'auto',
  animation: `${grow} ${motion.calm}`,
});

export const icon = style({ display: 'flex', alignItems: 'center', height: size.touchTarget });

export const content = style({ display: 'flex', flex: 1, flexWrap: 'wrap', alignItems: 'flex-start', minWidth: 0 });

export const message = style({ flex: '1 1 auto', padding: `10px 0 10px ${space[3]}`, overflowWrap: 'anywhere' });
