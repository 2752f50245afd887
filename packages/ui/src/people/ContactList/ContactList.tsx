import { Plus, Trash2 } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './ContactList.css.ts';

export interface ContactRow {
  key: string;
  /** A saved contact as text, or the field in which a new one is typed. */
  content: ReactNode;
  /** Names the contact: «Удалить телефон +7(900)000-0011». */
  removeLabel: string;
  onRemove: () => void;
}

export interface ContactListProps {
  label: string;
  /** What the contacts are for, and how many there may be. */
  description: string;
  rows: readonly ContactRow[];
  addLabel: string;
  /** Must append a row with a field, which then takes the focus. */
  onAdd: () => void;
  /** At this many rows the button gives way to `fullText`. */
  max: number;
  fullText: string;
}

/** Additional phones or e-mail addresses, which are added and removed one by one. */
export function ContactList({ label, description, rows, addLabel, onAdd, max, fullText }: ContactListProps) {
  const id = useId();
  const listRef = useRef<HTMLUListElement>(null);
  const addRef = useRef<HTMLButtonElement>(null);

  function add() {
    flushSync(onAdd);
    listRef.current?.lastElementChild?.querySelector('input')?.focus();
  }

  function remove(row: ContactRow) {
    flushSync(row.onRemove);
    (addRef.current ?? listRef.current?.querySelector('button'))?.focus();
  }

  return (
    <div role="group" aria-labelledby={`${id}-label`} aria-describedby={`${id}-description`} className={styles.group}>
      <div>
        <Text id={`${id}-label`} weight="strong">
          {label}
        </Text>
        <Text id={`${id}-description`} size="small" tone="muted">
          {description}
        </Text>
      </div>
      {rows.length > 0 && (
        <ul ref={listRef} className={styles.list}>
          {rows.map((row) => (
            <li key={row.key} className={styles.row}>
              <div className={styles.content}>{row.content}</div>
              <span className={styles.remove}>
                <IconButton icon={Trash2} label={row.removeLabel} onPress={() => remove(row)} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {rows.length < max ? (
        <Button ref={addRef} variant="secondary" size="compact" icon={Plus} onPress={add}>
          {addLabel}
        </Button>
      ) : (
        <Text size="small" tone="muted">
          {fullText}
        </Text>
      )}
    </div>
  );
}
