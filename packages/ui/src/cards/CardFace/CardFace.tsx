import { formatCardNumber, formatNumber, NBSP } from '@medcabinet/domain';
import type { ReactNode } from 'react';
import { Emblem } from '../../display/Emblem/Emblem.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { IconCard } from '../../foundations/Icon/glyphs.ts';
import * as styles from './CardFace.css.ts';

export interface CardFaceProps {
  tariffName: string;
  logoSrc?: string;
  /** As it is stored: the face groups the digits. */
  number: string;
  /** A StatusChip with the term, or with why the card does not work. */
  status: ReactNode;
  /** Consultations. Leave it out for a card with no limit. */
  balance?: { left: number; limit: number };
  isSingleUse?: boolean;
  /** Takes the colour from a card that has expired or is blocked. */
  isInactive?: boolean;
  headingLevel?: 2 | 3;
}

/** A service card, drawn like the plastic one. */
export function CardFace(props: CardFaceProps) {
  const { tariffName, logoSrc, number, status, balance, isSingleUse, isInactive, headingLevel = 2 } = props;
  const Name = `h${headingLevel}` as const;
  return (
    <div className={styles.face} data-inactive={isInactive || undefined}>
      <svg className={styles.drawing} viewBox="0 0 200 200" aria-hidden>
        <circle cx="150" cy="100" r="62" />
        <circle cx="150" cy="100" r="104" />
        <path d="M104 100h22l11-26 20 54 12-28h31" />
      </svg>
      <div className={styles.head}>
        <div className={styles.words}>
          <Name className={styles.name}>{tariffName}</Name>
          <p className={styles.number}>№{NBSP + formatCardNumber(number)}</p>
        </div>
        {logoSrc && <Emblem src={logoSrc} icon={IconCard} />}
      </div>
      {balance && (
        <p className={styles.balance}>
          <span className={styles.balanceLabel}>Осталось консультаций </span>
          <span className={styles.left}>{formatNumber(balance.left)}</span> из{NBSP + formatNumber(balance.limit)}
        </p>
      )}
      <div className={styles.chips}>
        {status}
        {isSingleUse && <StatusChip tone="accent">Разовая</StatusChip>}
      </div>
    </div>
  );
}
