import { PhoneCall } from 'lucide-react';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './EmergencyNotice.css.ts';

export interface EmergencyNoticeProps {
  /** `urgent` is for the moment when a reading or a symptom looks dangerous, and `plain` for inside such a warning. */
  variant?: 'quiet' | 'plain' | 'urgent';
}

/** Needs no data, router or network, so it works when everything else has failed. */
export function EmergencyNotice({ variant = 'quiet' }: EmergencyNoticeProps) {
  return (
    <div className={styles.variant[variant]} role="note">
      <Icon glyph={PhoneCall} tone="danger" />
      <p className={styles.words}>
        Если есть угроза жизни,{' '}
        <span className={styles.call}>
          звоните{' '}
          <a className={styles.number} href="tel:112">
            112
          </a>
          &nbsp;или&nbsp;
          <a className={styles.number} href="tel:103">
            103
          </a>
        </span>
      </p>
    </div>
  );
}
