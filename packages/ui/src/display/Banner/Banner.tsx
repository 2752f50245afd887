import { CircleAlert, CircleCheck, Clock, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { Tone } from '../../theme/tokens.ts';
import * as styles from './Banner.css.ts';

const GLYPHS: Record<Tone, Glyph> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
  progress: Clock,
};

export interface BannerProps {
  /** `danger` interrupts a screen reader; the other tones wait their turn. */
  tone?: Tone;
  title?: string;
  /** The way forward: a compact button or a link. */
  action?: ReactNode;
  /** Adds a close button. */
  onDismiss?: () => void;
  children: ReactNode;
}

export function Banner({ tone = 'accent', title, action, onDismiss, children }: BannerProps) {
  return (
    <div className={styles.tone[tone]}>
      <div className={styles.body}>
        <div className={styles.message}>
          <span className={styles.icon}>
            <Icon glyph={GLYPHS[tone]} />
          </span>
          <div className={styles.words} role={tone === 'danger' ? 'alert' : 'status'}>
            {title && <Text weight="strong">{title}</Text>}
            {children}
          </div>
        </div>
        {action && <div className={styles.action}>{action}</div>}
      </div>
      {onDismiss && (
        <span className={styles.dismiss}>
          <IconButton icon={X} label="Скрыть сообщение" onPress={onDismiss} />
        </span>
      )}
    </div>
  );
}
