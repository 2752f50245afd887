export { brandVariables } from '../theme/brand.ts';
export type { Space, Tone } from '../theme/tokens.ts';
export { Heading, type HeadingProps } from './Heading/Heading.tsx';
export * from './Icon/glyphs.ts';
export { Icon, type Glyph, type IconProps } from './Icon/Icon.tsx';
export { Text, type TextProps } from './Text/Text.tsx';
export { useNow } from './UiProvider/clock.ts';
export { useTimeZone } from './UiProvider/time-zone.ts';
export { UiProvider, type UiProviderProps } from './UiProvider/UiProvider.tsx';
