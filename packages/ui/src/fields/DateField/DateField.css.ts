import { style } from '@vanilla-extract/css';
import { color } from '../../theme/theme.css.ts';
import { media, space } from '../../theme/tokens.ts';

export const segments = style({
  display: 'flex',
  flex: 1,
  alignItems: 'center',
  alignSelf: 'stretch',
  padding: `${space[2]} ${space[3]}`,
  fontVariantNumeric: 'tabular-nums',
  whiteSpace: 'nowrap',
  cursor: 'text',
});

export const segment = style({
  borderRadius: '6px',
  outline: 0,
  caretColor: 'transparent',
  selectors: {
    '&:not([data-type="literal"])': { minWidth: '24px', padding: '2px 3px', textAlign: 'center' },
    '&:is([data-placeholder], [data-type="literal"])': { color: color.muted },
    '&&:focus': {
      background: color.accent,
      color: color.onAccent,
      '@media': {
        [media.forcedColors]: { forcedColorAdjust: 'none', background: 'Highlight', color: 'HighlightText' },
      },
    },
  },
});
