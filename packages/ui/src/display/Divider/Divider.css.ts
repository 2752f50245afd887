import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { space, typeScale } from '../../theme/tokens.ts';

const rule = { content: '""', flex: 1, borderTop: hairline };

export const line = style({ width: '100%', margin: 0, border: 0, borderTop: hairline });

export const labelled = style({
  ...typeScale.small,
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  width: '100%',
  color: color.muted,
  '::before': rule,
  '::after': rule,
});
