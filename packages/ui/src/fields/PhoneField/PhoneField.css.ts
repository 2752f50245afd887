import { style } from '@vanilla-extract/css';
import { focusRing, hairline } from '../../theme/mixins.ts';
import { radius, space, weight } from '../../theme/tokens.ts';
import * as field from '../Field/Field.css.ts';

export const country = style({
  position: 'relative',
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  alignSelf: 'stretch',
  gap: space[1],
  padding: `0 ${space[2]} 0 ${space[3]}`,
  borderRight: hairline,
  borderRadius: `${radius.control} 0 0 ${radius.control}`,
  selectors: { '&:has(:focus-visible)': { ...focusRing, outlineOffset: '-1px' } },
});

export const region = style({
  display: 'flex',
  justifyContent: 'center',
  width: '1.625rem',
  fontWeight: weight.medium,
  whiteSpace: 'nowrap',
});

/** Tight, so that a whole number shows on a small phone with large text. */
export const input = style([field.input, { selectors: { '&&': { paddingRight: space[1] } } }]);
