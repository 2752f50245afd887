import { CircleAlert } from 'lucide-react';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Problem.css.ts';

/** One line about what went wrong, with a sign so that it is not told by colour alone. */
export function Problem({ id, children }: { id?: string; children: string }) {
  return (
    <p id={id} className={styles.problem}>
      <span className={styles.sign}>
        <Icon glyph={CircleAlert} size="small" />
      </span>
      {children}
    </p>
  );
}
