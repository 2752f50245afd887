import { Label, ProgressBar } from 'react-aria-components';
import { fill, track } from '../QuestionProgress/QuestionProgress.css.ts';
import * as styles from './Progress.css.ts';

export interface ProgressProps {
  /** What is being done. */
  label: string;
  /** From 0 to 1. */
  value: number;
}

/** How far long work has come. */
export function Progress({ label, value }: ProgressProps) {
  return (
    <ProgressBar value={value} maxValue={1} className={styles.progress}>
      {({ percentage = 0, valueText }) => (
        <>
          <Label>{label}</Label>
          <span className={styles.share}>{valueText}</span>
          <div className={`${track} ${styles.bar}`}>
            <div className={fill} style={{ width: `${percentage}%` }} />
          </div>
        </>
      )}
    </ProgressBar>
  );
}
