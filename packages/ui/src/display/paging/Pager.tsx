import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './paging.css.ts';

interface PagerProps {
  previousLabel: string;
  nextLabel: string;
  hasPrevious: boolean;
  hasNext: boolean;
  onTurn: (direction: -1 | 1) => void;
}

/** A button that has reached the end is only marked as disabled: really disabling it would drop the focus. */
export function Pager({ previousLabel, nextLabel, hasPrevious, hasNext, onTurn }: PagerProps) {
  if (!hasPrevious && !hasNext) return null;
  return (
    <div className={styles.pager}>
      <Button
        className={styles.turn}
        aria-label={previousLabel}
        aria-disabled={!hasPrevious}
        onPress={() => onTurn(-1)}
      >
        <Icon glyph={ChevronLeft} />
      </Button>
      <Button className={styles.turn} aria-label={nextLabel} aria-disabled={!hasNext} onPress={() => onTurn(1)}>
        <Icon glyph={ChevronRight} />
      </Button>
    </div>
  );
}
