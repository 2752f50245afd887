import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { typeScale, weight } from '../../theme/tokens.ts';

// A number is tied to its unit, and in very large text the pair is wider than a phone.
export const amounts = style({ maxWidth: '100%' });

const number = style({ fontWeight: weight.bold, letterSpacing: '-0.01em' });

export const size = styleVariants(
  { section: typeScale.section, title: typeScale.title, display: typeScale.display },
  (type) => [number, type],
);

export const unit = style({ color: color.muted });
