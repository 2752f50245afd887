import type { ReactNode } from 'react';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';
import * as styles from './Skeleton.css.ts';

export interface SkeletonGroupProps {
  label?: string;
  children: ReactNode;
}

/** Stacks a skeleton layout, which a screen reader hears as one word. */
export function SkeletonGroup({ label = 'Загрузка', children }: SkeletonGroupProps) {
  return (
    <div className={styles.group} role="status">
      <VisuallyHidden>{label}</VisuallyHidden>
      <div className={styles.shapes} aria-hidden inert>
        {children}
      </div>
    </div>
  );
}
