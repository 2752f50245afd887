import { channelsOf, contrast, MIN_CONTRAST } from './contrast.ts';
import { darkPalette, lightPalette, type Palette } from './palette.ts';

export const ACCENT_TOKENS = ['accent', 'accentHover', 'accentSoft', 'onAccent'] as const;

type AccentToken = (typeof ACCENT_TOKENS)[number];

export type ThemeName = 'light' | 'dark';

type Hsl = [hue: number, saturation: number, lightness: number];

/** Backgrounds keep only a hint of the hue, however loud the brand. */
const SOFT_SATURATION = 0.45;
const HOVER_SHIFT = 0.07;

/** The hue is in twelfths of a turn. */
function toHsl(hex: string): Hsl {
  const [red, green, blue] = channelsOf(hex);
  const [max, min] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [range, lightness] = [max - min, (max + min) / 2];
  if (range === 0) return [0, 0, lightness];
  const sixths =
    max === red ? (green - blue) / range + 6 : max === green ? (blue - red) / range + 2 : (red - green) / range + 4;
  return [sixths * 2, range / (1 - Math.abs(2 * lightness - 1)), lightness];
}

function toHex([hue, saturation, lightness]: Hsl): string {
  const channels = [0, 8, 4].map((offset) => {
    const position = (offset + hue) % 12;
    const wave = Math.max(-1, Math.min(position - 3, 9 - position, 1));
    return Math.round(255 * (lightness - saturation * Math.min(lightness, 1 - lightness) * wave));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The nearest lightness in `direction` at which the colour is readable beside all of `others`. */
function readable([hue, saturation, lightness]: Hsl, direction: number, others: string[]): Hsl {
  const hex = toHex([hue, saturation, lightness]);
  if (others.every((other) => contrast(hex, other) >= MIN_CONTRAST.text)) return [hue, saturation, lightness];
  return readable([hue, saturation, Math.min(Math.max(lightness + direction / 200, 0), 1)], direction, others);
}

/** The accent tokens of one theme for a `#rrggbb` brand colour. One that is readable as it is stays unchanged. */
export function brandAccents(hex: string, theme: ThemeName): Pick<Palette, AccentToken> {
  const [hue, saturation, brandLightness] = toHsl(hex);
  const isLight = theme === 'light';
  const { muted, sunken } = isLight ? lightPalette : darkPalette;
  const towardsInk = isLight ? -1 : 1;
  const tint = (lightness: number): Hsl => [hue, Math.min(saturation, SOFT_SATURATION), lightness];

  const accentSoft = toHex(readable(tint(isLight ? 0.92 : 0.18), -towardsInk, [muted]));
  const accent = readable([hue, saturation, brandLightness], towardsInk, [accentSoft, sunken]);
  const [, , lightness] = accent;
  // A nearly black or white accent has no room left to get stronger.
  const hoverShift = Math.abs(lightness - 0.5) > 0.42 ? -towardsInk : towardsInk;
  return {
    accent: toHex(accent),
    accentHover: toHex([hue, saturation, lightness + hoverShift * HOVER_SHIFT]),
    accentSoft,
    onAccent: toHex(tint(isLight ? 1 : 0.07)),
  };
}

export function brandVariable(theme: ThemeName, token: AccentToken): string {
  return `--mc-brand-${theme}-${token}`;
}

/** The custom properties that brand both themes; none for what is not a hex colour. */
export function brandVariables(brandColor: string): [name: string, value: string][] {
  if (!/^#([\da-f]{3}){1,2}$/i.test(brandColor)) return [];
  const hex = brandColor.length === 4 ? brandColor.replace(/\w/g, '$&$&') : brandColor;
  return (['light', 'dark'] as const).flatMap((theme) => {
    const accents = brandAccents(hex, theme);
    return ACCENT_TOKENS.map((token): [string, string] => [brandVariable(theme, token), accents[token]]);
  });
}
