import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';
import * as field from '../Field/Field.css.ts';

export const box = style([
  field.box,
  { selectors: { '&&': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' } } },
]);

const text = style({
  gridArea: '1 / 1',
  maxHeight: '50vh',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'break-word',
  selectors: { '&&&': { padding: `${space[3]} ${space[4]}` } },
});

/** An unseen copy of the text gives the box its height, with no measuring and in every browser. */
export const mirror = style([
  text,
  { visibility: 'hidden', overflow: 'hidden', '::after': { content: 'attr(data-text) " "' } },
]);

export const input = style([field.input, text, { resize: 'none' }]);

export const counter = style({
  ...typeScale.caption,
  justifySelf: 'end',
  padding: `0 ${space[3]} ${space[2]}`,
  color: color.muted,
  fontVariantNumeric: 'tabular-nums',
  selectors: { '&[data-over]': { color: color.danger, fontWeight: weight.strong } },
});
