import { CircleAlert } from 'lucide-react';
import type { MouseEvent, Ref } from 'react';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { focusField } from './focus-field.ts';
import * as styles from './Form.css.ts';

export interface SummaryRow {
  id: string;
  element: HTMLElement;
  label: string;
  message: string;
}

interface ErrorSummaryProps {
  rows: SummaryRow[];
  /** Errors that belong to no field of the form. */
  messages: string[];
  ref: Ref<HTMLDivElement>;
}

export function ErrorSummary({ rows, messages, ref }: ErrorSummaryProps) {
  const goTo = (row: SummaryRow) => (event: MouseEvent) => {
    event.preventDefault();
    focusField(row.element);
  };
  return (
    <div ref={ref} role="alert" tabIndex={-1} className={styles.summary}>
      <span className={styles.summaryIcon}>
        <Icon glyph={CircleAlert} />
      </span>
      <div className={styles.summaryText}>
        {messages.map((message) => (
          <p key={message}>{message}</p>
        ))}
        {rows.length > 0 && (
          <>
            <p className={styles.summaryTitle}>Проверьте {rows.length > 1 ? 'эти поля' : 'это поле'}</p>
            <ul className={styles.summaryList}>
              {rows.map((row) => (
                <li key={row.id}>
                  <a href={`#${row.id}`} className={styles.summaryLink} onClick={goTo(row)}>
                    <span className={styles.summaryLabel}>{row.label}</span> — {lowerFirst(row.message)}
                  </a>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </div>
  );
}

/** Leaves an abbreviation such as «СНИЛС» alone. */
function lowerFirst(text: string) {
  return text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}
