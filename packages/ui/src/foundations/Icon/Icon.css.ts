import { styleVariants } from '@vanilla-extract/css';
import { media } from '../../theme/tokens.ts';

export const size = styleVariants({ small: '1rem', medium: '1.25rem', large: '1.5rem' }, (side) => ({
  width: side,
  height: side,
  flex: 'none',
  verticalAlign: 'middle',
  // Forced colours leave an SVG's own colour alone, so a tone could vanish on the chosen background.
  '@media': { [media.forcedColors]: { selectors: { '&&': { color: 'inherit' } } } },
}));
