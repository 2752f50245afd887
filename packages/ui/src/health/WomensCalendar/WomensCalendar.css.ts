import { style, styleVariants } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, radius, weight } from '../../theme/tokens.ts';
import { face } from '../month/month.css.ts';

const LOOKS = {
  recorded: { background: color.dangerSoft, color: color.danger, fontWeight: weight.strong },
  expected: { outline: `1.5px dashed ${color.danger}`, outlineOffset: '-1.5px', color: color.danger },
  fertile: { background: color.progressSoft, color: color.progress },
  ovulation: {
    background: color.progress,
    color: color.surface,
    fontWeight: weight.strong,
    '@media': { [media.forcedColors]: { outline: '1px solid' } },
  },
  pregnant: { background: color.progressSoft, color: color.progress },
};

export const tile = styleVariants(LOOKS, (look) => [face, { margin: '0 1px', borderRadius: radius.control, ...look }]);

export const sample = styleVariants(LOOKS, (look) => ({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: '1.5rem',
  height: '1.5rem',
  borderRadius: radius.small,
  ...look,
}));

export const mark = style({ width: '0.875rem', height: '0.875rem' });
