import { formatNumber, NBSP } from '@medcabinet/domain';
import { Fragment } from 'react';
import * as styles from './Amounts.css.ts';

export interface Amount {
  /** A string is shown as it is, for values such as 128/82. */
  value: number | string;
  unit?: string;
  fractionDigits?: number;
}

interface AmountsProps {
  amounts: readonly Amount[];
  size?: keyof typeof styles.size;
}

/** The number leads and its unit stays quiet. Several amounts make one value, such as hours and minutes. */
export function Amounts({ amounts, size = 'title' }: AmountsProps) {
  return (
    <span className={styles.amounts}>
      {amounts.map(({ value, unit, fractionDigits }, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <span className={styles.size[size]}>
            {typeof value === 'string' ? value : formatNumber(value, fractionDigits)}
          </span>
          {unit && <span className={styles.unit}>{NBSP + unit}</span>}
        </Fragment>
      ))}
    </span>
  );
}
