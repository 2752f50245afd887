import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';

const notice = style({ display: 'flex', alignItems: 'center', gap: space[3] });

export const variant = styleVariants({
  quiet: [notice, { ...typeScale.small, color: color.muted }],
  plain: [notice, { color: color.text, fontWeight: weight.medium }],
  urgent: [
    notice,
    {
      padding: `${space[3]} ${space[4]}`,
      border: `1px solid ${color.danger}`,
      borderRadius: radius.control,
      background: color.dangerSoft,
      color: color.text,
      fontWeight: weight.medium,
    },
  ],
});

export const words = style({ minWidth: 0 });

/** Stays on one line where it fits, and breaks before the numbers, never inside one, where it does not. */
export const call = style({ display: 'inline-block', maxWidth: '100%' });

export const number = style({
  position: 'relative',
  borderRadius: '2px',
  color: color.danger,
  fontWeight: weight.bold,
  textUnderlineOffset: '0.2em',
  // A full-size target for a shaking hand, without stretching the line.
  '::after': { content: '""', position: 'absolute', inset: '-13px -12px' },
});
