import { style, styleVariants } from '@vanilla-extract/css';
import { media, typeScale, weight } from '../../theme/tokens.ts';

const heading = style({ fontWeight: weight.strong, overflowWrap: 'anywhere', outline: 'none' });

export const size = styleVariants({
  title: [
    heading,
    {
      ...typeScale.title,
      fontWeight: weight.bold,
      letterSpacing: '-0.015em',
      '@media': { [media.phone]: { fontSize: '1.625rem' } },
    },
  ],
  section: [heading, { ...typeScale.section, letterSpacing: '-0.01em' }],
  card: [heading, typeScale.lead],
});
