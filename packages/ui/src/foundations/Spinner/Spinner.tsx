import * as styles from './Spinner.css.ts';

/** Decoration only: whatever shows it also says in words what is being waited for. */
export function Spinner() {
  return <span className={styles.spinner} aria-hidden />;
}
