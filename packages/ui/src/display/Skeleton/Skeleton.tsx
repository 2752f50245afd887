import { clsx } from 'clsx';
import * as styles from './Skeleton.css.ts';

export type SkeletonProps =
  | { shape?: 'text' | 'heading' | 'control' | 'block'; width?: 'short' | 'medium' | 'long' | 'full' }
  | { shape: 'avatar' | 'chip'; width?: never };

/** One grey shape. Lay several out like the content to come, inside a SkeletonGroup. */
export function Skeleton({ shape = 'text', width }: SkeletonProps) {
  const hasOwnWidth = shape === 'avatar' || shape === 'chip';
  return <span className={clsx(styles.shape[shape], !hasOwnWidth && styles.width[width ?? 'full'])} aria-hidden />;
}
