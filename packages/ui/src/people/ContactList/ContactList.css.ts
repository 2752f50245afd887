import { style } from '@vanilla-extract/css';
import { size, space } from '../../theme/tokens.ts';

const column = { display: 'flex', flexDirection: 'column' } as const;

export const group = style({ ...column, alignItems: 'flex-start', gap: space[3] });

export const list = style({ ...column, alignSelf: 'stretch', gap: space[2], margin: 0, padding: 0, listStyle: 'none' });

export const row = style({ display: 'flex', alignItems: 'flex-start', gap: space[1] });

export const content = style({
  ...column,
  flex: 1,
  justifyContent: 'center',
  minWidth: 0,
  minHeight: size.control,
  overflowWrap: 'anywhere',
});

export const remove = style({
  display: 'flex',
  alignItems: 'center',
  height: size.control,
  // Level with a field's box, under its one-line label, wherever an error pushes the bottom of the row.
  selectors: { [`${row}:has([data-field]) > &`]: { marginTop: `calc(0.9375rem * 1.35 + ${space[2]})` } },
});
