import { assignVars, createGlobalThemeContract, globalStyle } from '@vanilla-extract/css';
import { darkPalette, lightPalette } from './palette.ts';

const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The variable names (`--mc-accent-soft`) are public: a product without vanilla-extract themes through them. */
export const color = createGlobalThemeContract(lightPalette, (_value, path) => `mc-${kebab(path.join('-'))}`);

const light = { vars: assignVars(color, lightPalette), colorScheme: 'light' };
const dark = { vars: assignVars(color, darkPalette), colorScheme: 'dark' };

globalStyle(':root, [data-theme="light"]', light);
globalStyle('[data-theme="dark"]', dark);
globalStyle(':root:not([data-theme])', { '@media': { 'screen and (prefers-color-scheme: dark)': dark } });
