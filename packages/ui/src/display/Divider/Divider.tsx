import * as styles from './Divider.css.ts';

export interface DividerProps {
  /** A word in the middle of the line, such as «или». */
  label?: string;
}

export function Divider({ label }: DividerProps) {
  return label ? <p className={styles.labelled}>{label}</p> : <hr className={styles.line} />;
}
