import { globalStyle } from '@vanilla-extract/css';
import { space } from '../../theme/tokens.ts';
import { ACTION_BAR_HEIGHT, TAB_BAR_HEIGHT } from './bar-height.ts';

const padding = `(var(${TAB_BAR_HEIGHT}, 0px) + var(${ACTION_BAR_HEIGHT}, 0px) + ${space[4]})`;

globalStyle(':where(html)', { scrollPaddingBottom: `calc${padding}` });

// A control in a bar is always inside that padding, and the browser would scroll the page trying to bring it out.
// So it counts as standing that much higher. Changing the root's padding instead would restyle the whole page.
globalStyle('[data-bottom-bar] :is(a, button)', { scrollMargin: `calc${padding} 0 calc(-1 * ${padding})` });
