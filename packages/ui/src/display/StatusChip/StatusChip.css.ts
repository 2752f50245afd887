import { style, styleVariants } from '@vanilla-extract/css';
import { toneColors } from '../../theme/mixins.ts';
import { space, typeScale, weight } from '../../theme/tokens.ts';

const chip = style({
  ...typeScale.small,
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[1],
  width: 'fit-content',
  maxWidth: '100%',
  padding: '2px 10px',
  border: '1px solid transparent',
  borderRadius: '0.875rem',
  fontWeight: weight.medium,
});

export const tone = styleVariants(toneColors, ({ strong, soft }) => [chip, { background: soft, color: strong }]);
