import type { ReactNode } from 'react';
import * as styles from './VisuallyHidden.css.ts';

export interface VisuallyHiddenProps {
  as?: 'span' | 'div' | 'h2' | 'h3';
  /** `status` has a screen reader announce changes to the text. */
  role?: 'status';
  children: ReactNode;
}

/** Words for a screen reader where the layout already tells a sighted reader enough. */
export function VisuallyHidden({ as: Tag = 'span', ...rest }: VisuallyHiddenProps) {
  return <Tag className={styles.hidden} {...rest} />;
}
