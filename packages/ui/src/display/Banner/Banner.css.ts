import { style, styleVariants } from '@vanilla-extract/css';
import { toneColors } from '../../theme/mixins.ts';
import { color } from '../../theme/theme.css.ts';
import { radius, space } from '../../theme/tokens.ts';

const banner = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[3],
  padding: `${space[3]} ${space[4]}`,
  border: '1px solid transparent',
  borderRadius: radius.control,
});

export const tone = styleVariants(toneColors, ({ strong, soft }) => [banner, { background: soft, color: strong }]);

export const icon = style({ display: 'flex', alignItems: 'center', height: '1.5rem' });

export const body = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  rowGap: space[2],
  minWidth: 0,
});

export const message = style({ display: 'flex', flex: '1 1 18rem', gap: space[3], minWidth: 0 });

export const words = style({ flex: 1, minWidth: 0, color: color.text });

/** Lines up with the words when it wraps under them. */
export const action = style({ minWidth: 0, marginLeft: `calc(1.25rem + ${space[3]})` });

export const dismiss = style({ margin: '-10px -12px -10px -4px' });
