import { style } from '@vanilla-extract/css';
import { box } from '../../fields/Field/Field.css.ts';
import { color } from '../../theme/theme.css.ts';
import { space, weight } from '../../theme/tokens.ts';

export const button = style([box, { font: 'inherit', textAlign: 'start', cursor: 'pointer' }]);

const flowing = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: `${space[1]} ${space[3]}` } as const;

export const content = style({
  ...flowing,
  flex: 1,
  justifyContent: 'space-between',
  minWidth: 0,
  padding: `${space[2]} ${space[4]}`,
});

export const value = style({ ...flowing, minWidth: 0, overflowWrap: 'anywhere' });

export const placeholder = style({ color: color.muted });

export const action = style({ color: color.accent, fontWeight: weight.strong });
