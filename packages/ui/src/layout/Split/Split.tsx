import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import * as flow from '../flow.css.ts';
import type { LayoutProps } from '../layout-props.ts';
import * as styles from './Split.css.ts';

export interface SplitProps extends Pick<LayoutProps, 'gap' | 'children'> {
  /** The narrower part. */
  aside: ReactNode;
  /** Whether the aside comes before or after the rest, on the screen and in reading order. */
  side?: 'start' | 'end';
}

/** A third beside two thirds, of equal height, or one under the other where there is no room. */
export function Split({ aside, side = 'start', gap = 4, children }: SplitProps) {
  const narrow = <div className={styles.aside}>{aside}</div>;
  return (
    <div className={clsx(styles.split, flow.gap[gap])}>
      {side === 'start' && narrow}
      <div className={styles.main}>{children}</div>
      {side === 'end' && narrow}
    </div>
  );
}
