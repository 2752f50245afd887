import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';
import * as styles from './Badge.css.ts';

const LARGEST_SHOWN = 9;

export interface BadgeProps {
  /** Nothing is shown for zero, and «9+» from ten up. */
  count: number;
  /** What is counted, spoken before the number: «Новых сообщений: 3». */
  label?: string;
}

export function Badge({ count, label = 'Новых' }: BadgeProps) {
  if (!(count >= 1)) return null;
  const isCapped = count > LARGEST_SHOWN;
  return (
    <span className={styles.badge}>
      <span aria-hidden>{isCapped ? `${LARGEST_SHOWN}+` : count}</span>
      <VisuallyHidden>{`${label}: ${isCapped ? `больше ${LARGEST_SHOWN}` : count}`}</VisuallyHidden>
    </span>
  );
}
