import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, space } from '../../theme/tokens.ts';

export const banner = style({
  display: 'grid',
  gap: space[3],
  padding: space[4],
  border: `1px solid ${color.line}`,
  borderRadius: radius.card,
  background: color.surface,
});

export const heading = style({ display: 'flex', alignItems: 'center', gap: space[3] });

export const mark = style({ display: 'flex', color: color.accent });

const stores = { flexWrap: 'wrap', gap: space[2] } as const;

export const links = style({ ...stores, display: 'none', '@media': { [media.compact]: { display: 'flex' } } });

export const codes = style({ ...stores, display: 'flex', '@media': { [media.compact]: { display: 'none' } } });
