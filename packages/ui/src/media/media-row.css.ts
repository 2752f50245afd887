import { style } from '@vanilla-extract/css';
import { hairline } from '../theme/mixins.ts';
import { color } from '../theme/theme.css.ts';
import { radius, space } from '../theme/tokens.ts';

/** The frame that a file and a recording share, so that they line up in one list. */
export const row = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  minWidth: 0,
  padding: `${space[2]} ${space[3]}`,
  border: hairline,
  borderRadius: radius.control,
  background: color.surface,
  color: color.text,
  selectors: { '&[data-status="failed"]': { borderColor: color.danger } },
});

export const body = style({ display: 'grid', flex: 1, minWidth: 0, overflowWrap: 'anywhere' });
