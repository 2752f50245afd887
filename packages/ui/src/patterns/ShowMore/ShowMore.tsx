import { formatNumber } from '@medcabinet/domain';
import { Button } from '../../actions/Button/Button.tsx';
import { useFocusHeir } from '../focus-heir.ts';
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
  const hasMore = shown < total;
  const { heirRef, notePress } = useFocusHeir<HTMLParagraphElement>(!hasMore);

  function showMore() {
    notePress();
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
      <p ref={heirRef} className={styles.count} aria-live="polite" tabIndex={-1}>
        {`Показано ${formatNumber(shown)} из ${formatNumber(Math.max(shown, total))}`}
      </p>
    </div>
  );
}
