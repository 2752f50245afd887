import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import * as styles from './Text.css.ts';

export interface TextProps {
  as?: 'p' | 'span' | 'div';
  /** Size, tone and weight are inherited unless given. */
  size?: 'caption' | 'small' | 'body' | 'lead';
  tone?: 'default' | 'muted' | 'accent' | 'good' | 'warning' | 'danger' | 'progress';
  weight?: 'regular' | 'medium' | 'strong' | 'bold';
  align?: 'start' | 'center';
  /** Figures of equal width, for values that change or stand in columns. */
  numeric?: boolean;
  /** Keeps a short value, such as a phone number, on one line. */
  unbroken?: boolean;
  /** Keeps the line breaks of text that a person typed. */
  multiline?: boolean;
  /** Cuts the text after this many lines. The whole of it must be readable somewhere else. */
  maxLines?: 1 | 2 | 3;
  /** `status` has a screen reader announce changes to the text. */
  role?: 'status';
  id?: string;
  children: ReactNode;
}

export function Text({
  as: Tag = 'p',
  size,
  tone,
  weight,
  align,
  numeric,
  unbroken,
  multiline,
  maxLines,
  ...rest
}: TextProps) {
  const className = clsx(
    size && styles.size[size],
    tone && styles.tone[tone],
    weight && styles.weight[weight],
    align === 'center' && styles.centered,
    numeric && styles.numeric,
    unbroken && styles.unbroken,
    multiline && styles.multiline,
    maxLines && styles.clamp[maxLines],
  );
  return <Tag className={className} {...rest} />;
}
