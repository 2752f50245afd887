import type { ReactNode } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './DescriptionList.css.ts';

export interface DescriptionItem {
  label: string;
  /** An absent or empty value reads «Не указано». */
  value: ReactNode;
  /** A compact button or link, such as «Изменить». */
  action?: ReactNode;
}

export interface DescriptionListProps {
  items: readonly DescriptionItem[];
}

/** Labels with their values: side by side where there is room, one above the other where there is not. */
export function DescriptionList({ items }: DescriptionListProps) {
  return (
    <dl className={styles.list}>
      {items.map(({ label, value, action }, index) => (
        <div key={index} className={styles.pair}>
          <dt className={styles.label}>{label}</dt>
          <dd className={styles.value}>{value || value === 0 ? value : <Text tone="muted">Не указано</Text>}</dd>
          {action && <dd className={styles.action}>{action}</dd>}
        </div>
      ))}
    </dl>
  );
}
