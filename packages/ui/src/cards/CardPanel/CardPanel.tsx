import type { ReactNode } from 'react';
import * as styles from './CardPanel.css.ts';

export interface CardPanelProps {
  /** A CardFace, and the card's main action under it. */
  face: ReactNode;
  /** CardServices, or why there are none. */
  services: ReactNode;
  members?: ReactNode;
}

/** One card in full: its services beside its face and members, or all three stacked where there is no room. */
export function CardPanel({ face, services, members }: CardPanelProps) {
  return (
    <div className={styles.frame}>
      <div className={styles.panel}>
        <div className={styles.face}>{face}</div>
        <div className={styles.services}>{services}</div>
        {members && <div className={styles.members}>{members}</div>}
      </div>
    </div>
  );
}
