import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { radius, space, typeScale, weight } from '../../theme/tokens.ts';
import * as field from '../Field/Field.css.ts';

export const cells = style({
  position: 'relative',
  display: 'flex',
  gap: space[2],
  alignSelf: 'flex-start',
  maxWidth: '100%',
});

/** Unseen but not hidden: it takes the taps, the paste menu and the autofill. Its text is squeezed to the left, so a tap lands after it. */
export const inputOverCells = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  padding: 0,
  border: 0,
  outline: 0,
  background: 'transparent',
  color: 'transparent',
  caretColor: 'transparent',
  letterSpacing: '-0.5em',
  forcedColorAdjust: 'none',
  '::selection': { background: 'transparent', color: 'transparent' },
  selectors: { '&:autofill': { opacity: 0 } },
});

export const cell = style({
  ...typeScale.section,
  display: 'grid',
  placeItems: 'center',
  width: '3.5rem',
  minWidth: 0,
  height: '3.5rem',
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: radius.control,
  background: color.surface,
  fontWeight: weight.strong,
  fontVariantNumeric: 'tabular-nums',
  selectors: {
    ':focus ~ &[data-current]': { outline: `2px solid ${color.accent}`, outlineOffset: '-1px' },
    '[data-invalid] ~ &&&': { borderColor: color.danger, outlineColor: color.danger },
    ':disabled ~ &': { borderColor: color.line, background: color.sunken, color: color.muted },
  },
});

export const plainInput = style([field.input, field.figures, { letterSpacing: '0.15em', fontWeight: weight.strong }]);
