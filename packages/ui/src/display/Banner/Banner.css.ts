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
  gap: `${space[2]} ${space[4]}`,
  minWidth: 0,
});

export const words = style({ flex: '1 1 16rem', alignSelf: 'flex-start', minWidth: 0, color: color.text });

export const dismiss = style({ margin: '-10px -12px -10px -4px' });
