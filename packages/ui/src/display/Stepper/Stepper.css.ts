import { style } from '@vanilla-extract/css';
import { visuallyHidden } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space, typeScale, weight } from '../../theme/tokens.ts';

const NARROW = '(max-width: 34rem)';

export const stepper = style({ containerType: 'inline-size', width: '100%' });

export const steps = style({ display: 'flex', gap: '6px', padding: 0, listStyle: 'none' });

export const step = style({
  ...typeScale.small,
  position: 'relative',
  flex: 1,
  minWidth: 0,
  color: color.muted,
  '::before': { content: '""', display: 'block', height: '4px', borderRadius: radius.round, background: color.line },
  selectors: {
    '&[aria-current]': { color: color.text, fontWeight: weight.strong },
    '&[data-reached]::before': {
      background: color.accent,
      '@media': { [media.forcedColors]: { background: 'Highlight' } },
    },
  },
});

export const name = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  marginTop: space[2],
  '@container': { [NARROW]: visuallyHidden },
});

export const summary = style({
  ...typeScale.small,
  display: 'none',
  marginTop: space[2],
  color: color.muted,
  '@container': { [NARROW]: { display: 'block' } },
});
