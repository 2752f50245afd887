import { globalStyle } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';
import { ACTION_BAR_HEIGHT, TAB_BAR_HEIGHT } from './bar-height.ts';

globalStyle(':where(html)', {
  scrollPaddingBottom: `calc(var(${TAB_BAR_HEIGHT}, 0px) + var(${ACTION_BAR_HEIGHT}, 0px) + ${space[4]})`,
});

// A control in a bar is always inside that padding, and the browser would scroll the page trying to bring it out.
// Were this a plain 0, Chromium would restyle the whole page each time the focus entered or left a bar.
globalStyle('html:has([data-bottom-bar] :focus)', { scrollPaddingBottom: `calc(var(${TAB_BAR_HEIGHT}, 0px) * 0)` });
