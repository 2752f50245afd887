import type { Assessment } from '@medcabinet/domain';
import { Clock, Pencil, Trash2 } from 'lucide-react';
import { startTransition, useEffect, useRef, useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { ShowMore } from '../../patterns/ShowMore/ShowMore.tsx';
import { AssessmentChip } from '../widget/AssessmentChip.tsx';
import * as styles from './ReadingList.css.ts';

export interface ReadingRow {
  key: string | number;
  when: string;
  /** With its unit. */
  value: string;
  assessment?: Assessment;
  note?: string;
  /** The reading's own page. */
  href?: string;
  /** What is being done to it, such as «Сохраняется». Its actions wait meanwhile. */
  pending?: string;
  /** It keeps its place, struck out, and can only be restored. */
  isDeleted?: boolean;
}

export interface ReadingListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Called only for the rows on the screen, so a bracelet's month costs no more than a page. */
  rowOf: (item: Item) => ReadingRow;
  /** Without these two the list is only read. */
  onCorrect?: (item: Item) => void;
  onDelete?: (item: Item) => void;
  onRestore?: (item: Item) => void;
}

const ROWS_AT_ONCE = 20;

export function ReadingList<Item>({ label, items, rowOf, onCorrect, onDelete, onRestore }: ReadingListProps<Item>) {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const listRef = useRef<HTMLDivElement>(null);
  const pressedRow = useRef<Element | null>(null);

  // A deleted row takes its button along, and a corrected one may too: the focus would drop to the top of the page.
  useEffect(() => {
    if (!pressedRow.current || pressedRow.current.isConnected) return;
    // The dialog of a correction holds the focus until after its row has been redrawn.
    if (document.activeElement?.closest('[role="dialog"]')) return;
    pressedRow.current = null;
    if (document.activeElement === document.body) listRef.current?.focus({ preventScroll: true });
  });

  const acting = (act: (item: Item) => void, item: Item) => () => {
    pressedRow.current = document.activeElement;
    act(item);
  };

  return (
    <div ref={listRef} className={styles.box} role="group" aria-label={label} tabIndex={-1}>
      {items.length === 0 ? (
        <Text tone="muted">Нет данных</Text>
      ) : (
        <ul className={styles.list}>
          {items.slice(0, shown).map((item) => {
            const { key, when, value, assessment, note, href, pending, isDeleted } = rowOf(item);
            const isEditable = !pending && !isDeleted;
            return (
              <li key={key} className={styles.row}>
                <span className={styles.when}>{when}</span>
                <span className={styles.value}>
                  {isDeleted ? <s>{value}</s> : href && !pending ? <Link href={href}>{value}</Link> : value}
                </span>
                <span className={styles.status}>
                  {pending && (
                    <StatusChip tone="progress" icon={Clock}>
                      {pending}
                    </StatusChip>
                  )}
                  {isDeleted && <StatusChip icon={Trash2}>Удалено</StatusChip>}
                  {assessment && <AssessmentChip assessment={assessment} />}
                  {note && (
                    <Text as="span" size="small" tone="muted">
                      {note}
                    </Text>
                  )}
                </span>
                {(onCorrect ?? onDelete) && (
                  <span className={styles.actions}>
                    {onRestore && isDeleted && (
                      <Button
                        variant="secondary"
                        size="compact"
                        aria-label={`Вернуть: ${value}, ${when}`}
                        onPress={acting(onRestore, item)}
                      >
                        Вернуть
                      </Button>
                    )}
                    {onCorrect && isEditable && (
                      <IconButton
                        icon={Pencil}
                        label={`Исправить: ${value}, ${when}`}
                        onPress={acting(onCorrect, item)}
                      />
                    )}
                    {onDelete && isEditable && (
                      <IconButton icon={Trash2} label={`Удалить: ${value}, ${when}`} onPress={acting(onDelete, item)} />
                    )}
                  </span>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {items.length > ROWS_AT_ONCE && (
        <ShowMore
          shown={Math.min(shown, items.length)}
          total={items.length}
          onPress={() => startTransition(() => setShown((count) => count + ROWS_AT_ONCE))}
        />
      )}
    </div>
  );
}
