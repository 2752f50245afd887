import { clsx } from 'clsx';
import type { ComponentType, SVGProps } from 'react';
import { tone as tones } from '../Text/Text.css.ts';
import type { TextProps } from '../Text/Text.tsx';
import * as styles from './Icon.css.ts';

/** One of the exported `Icon…` glyphs, or any other Lucide icon. */
export type Glyph = ComponentType<Omit<SVGProps<SVGSVGElement>, 'ref'>>;

export interface IconProps {
  glyph: Glyph;
  size?: 'small' | 'medium' | 'large';
  tone?: TextProps['tone'];
  /** Only for an icon that says something the text beside it does not. */
  label?: string;
}

export function Icon({ glyph: Svg, size = 'medium', tone, label }: IconProps) {
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <Svg className={clsx(styles.size[size], tone && tones[tone])} strokeWidth={1.75} {...meaning} />;
}
