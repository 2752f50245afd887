import type { ReactNode } from 'react';
import { ACTION_BAR_HEIGHT, useBarHeight } from '../page-parts/bar-height.ts';
import '../page-parts/scroll-padding.css.ts';
import * as styles from './Page.css.ts';

export interface PageFooter {
  /** What has been chosen so far. Changes to it are announced. */
  summary?: ReactNode;
  /** The button that moves the task on. */
  action: ReactNode;
}

export function ActionBar({ children }: { children: ReactNode }) {
  const barRef = useBarHeight<HTMLDivElement>(ACTION_BAR_HEIGHT);
  return (
    <div ref={barRef} data-bottom-bar className={styles.action}>
      {children}
    </div>
  );
}

export function FooterBar({ summary, action }: PageFooter) {
  const barRef = useBarHeight<HTMLDivElement>(ACTION_BAR_HEIGHT);
  return (
    <div ref={barRef} data-bottom-bar className={styles.footer} data-hides-tab-bar>
      <div className={styles.summary} aria-live="polite">
        {summary}
      </div>
      <div className={styles.footerAction}>{action}</div>
    </div>
  );
}
