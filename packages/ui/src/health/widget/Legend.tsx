import type { ReactNode } from 'react';
import * as styles from './Legend.css.ts';

export interface LegendEntry {
  label: string;
  sample: ReactNode;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  if (entries.length === 0) return null;
  return (
    <ul className={styles.legend} aria-label="Обозначения">
      {entries.map(({ label, sample }) => (
        <li key={label} className={styles.entry}>
          {sample}
          {label}
        </li>
      ))}
    </ul>
  );
}
