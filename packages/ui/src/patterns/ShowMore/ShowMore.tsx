import { formatNumber } from '@medcabinet/domain';
import { useLayoutEffect, useRef } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import * as styles from './ShowMore.css.ts';

export interface ShowMoreProps {
  shown: number;
  /** The button goes once this many are shown. */
  total: number;
  onPress: () => void;
  isPending?: boolean;
}

/** Stands under a list that loads a page at a time. Keep it rendered after the last page: it holds the focus. */
export function ShowMore({ shown, total, onPress, isPending }: ShowMoreProps) {
  const countRef = useRef<HTMLParagraphElement>(null);
  const wasPressed = useRef(false);
  const hasMore = shown < total;

  useLayoutEffect(() => {
    const hasLostFocus = !hasMore && wasPressed.current && document.activeElement === document.body;
    if (hasLostFocus) countRef.current?.focus({ preventScroll: true });
    if (!hasMore) wasPressed.current = false;
  }, [hasMore]);

  function showMore() {
    wasPressed.current = true;
    onPress();
  }

  if (shown === 0) return null;
  return (
    <div className={styles.showMore}>
      {hasMore && (
        <Button variant="secondary" isPending={isPending} onPress={showMore}>
          Показать ещё
        </Button>
      )}
      <p ref={countRef} className={styles.count} aria-live="polite" tabIndex={-1}>
        {`Показано ${formatNumber(shown)} из ${formatNumber(Math.max(shown, total))}`}
      </p>
    </div>
  );
}
