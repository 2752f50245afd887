import type { Option } from './field-props.ts';
import * as styles from './toggle.css.ts';

export function OptionText({ label, description }: Pick<Option, 'label' | 'description'>) {
  return (
    <span className={styles.text}>
      {label} {description && <span className={styles.hint}>{description}</span>}
    </span>
  );
}
