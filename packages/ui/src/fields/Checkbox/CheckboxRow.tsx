import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckboxButton } from 'react-aria-components';
import * as styles from '../Field/toggle.css.ts';

export function CheckboxRow({ children }: { children: ReactNode }) {
  return (
    <CheckboxButton className={styles.row}>
      <span className={styles.checkMark}>
        {/* Heavier than other icons: it has to read on a filled square. */}
        <Check size="1rem" strokeWidth={3} aria-hidden />
      </span>
      {children}
    </CheckboxButton>
  );
}
