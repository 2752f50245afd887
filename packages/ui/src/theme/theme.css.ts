import { assignVars, createGlobalThemeContract, globalStyle } from '@vanilla-extract/css';
import { ACCENT_TOKENS, brandVariable, type ThemeName } from './brand.ts';
import { darkPalette, lightPalette, type Palette } from './palette.ts';

const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The variable names (`--mc-accent-soft`) are public: a product without vanilla-extract themes through them. */
export const color = createGlobalThemeContract(lightPalette, (_value, path) => `mc-${kebab(path.join('-'))}`);

/** The accent yields to an operator's brand colour, which UiProvider sets for both themes at once. */
function theme(name: ThemeName, palette: Palette) {
  const branded = { ...palette };
  for (const token of ACCENT_TOKENS) branded[token] = `var(${brandVariable(name, token)}, ${palette[token]})`;
  return { vars: assignVars(color, branded), colorScheme: name };
}

const light = theme('light', lightPalette);
const dark = theme('dark', darkPalette);

globalStyle(':root, [data-theme="light"]', light);
globalStyle('[data-theme="dark"]', dark);
globalStyle(':root:not([data-theme])', { '@media': { 'screen and (prefers-color-scheme: dark)': dark } });
