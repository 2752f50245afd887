import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { RadioButton, RadioField } from 'react-aria-components';
import * as styles from './RadioTile.css.ts';

interface RadioTileProps {
  className: string;
  value: string;
  /** The spoken name, where it is fuller than the content. */
  label?: string;
  isDisabled?: boolean;
  children: ReactNode;
}

export function RadioTile({ className, label, children, ...radio }: RadioTileProps) {
  return (
    <RadioField className={styles.field} aria-label={label} {...radio}>
      <RadioButton className={clsx(styles.tile, className)}>{children}</RadioButton>
    </RadioField>
  );
}
