import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import type { Tone } from '../../theme/tokens.ts';
import * as styles from './StatusChip.css.ts';

export interface StatusChipProps {
  tone?: Tone;
  icon?: Glyph;
  /** The status in words, because the colour alone says nothing. */
  children: string;
}

export function StatusChip({ tone = 'neutral', icon, children }: StatusChipProps) {
  return (
    <span className={styles.tone[tone]}>
      {icon && <Icon glyph={icon} size="small" />}
      {children}
    </span>
  );
}
