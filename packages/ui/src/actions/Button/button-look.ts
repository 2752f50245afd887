import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Glyph } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Button.css.ts';

export interface ButtonLook {
  /** A screen has one `primary` button. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'regular' | 'compact';
  fullWidth?: boolean;
  icon?: Glyph;
  children: ReactNode;
}

export function buttonClass({ variant = 'primary', size = 'regular', fullWidth }: Omit<ButtonLook, 'children'>) {
  return clsx(styles.button, styles.variant[variant], styles.size[size], fullWidth && styles.fullWidth);
}
