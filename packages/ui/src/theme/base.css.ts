import { globalStyle } from '@vanilla-extract/css';
import { focusRing } from './mixins.ts';
import { color } from './theme.css.ts';
import { media, typeScale } from './tokens.ts';

// :where() has no specificity, so any component's or host page's rule wins whatever the order of the style sheets.
globalStyle('*, *::before, *::after', { boxSizing: 'border-box' });
globalStyle(':where(html)', { WebkitTextSizeAdjust: '100%', WebkitTapHighlightColor: 'transparent' });
globalStyle(':root[data-text-size="large"]', { fontSize: '125%' });
globalStyle(':where(body)', {
  ...typeScale.body,
  margin: 0,
  background: color.page,
  color: color.text,
  fontFamily: '"Onest Variable", "Onest Stand-in", system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
  overflowWrap: 'break-word',
});
globalStyle(':where(h1, h2, h3, h4, p, ul, ol, dl, dd, figure)', { margin: 0 });
globalStyle(':where(button, input, textarea, select)', { font: 'inherit', color: 'inherit' });
// No wait for a double tap. React Aria would add this rule in a style element; see UiProvider.
globalStyle(':where([data-react-aria-pressable])', { touchAction: 'pan-x pan-y pinch-zoom' });
globalStyle(':where(:focus-visible)', focusRing);
globalStyle('*, *::before, *::after', {
  '@media': {
    [media.reducedMotion]: {
      animationDuration: '0s !important',
      transitionDuration: '0s !important',
    },
  },
});
