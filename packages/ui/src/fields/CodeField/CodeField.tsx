import { fieldMessages, normalizeCode } from '@medcabinet/domain';
import { useState, type ClipboardEvent, type SyntheticEvent } from 'react';
import { TextField as AriaTextField, Input } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import * as styles from './CodeField.css.ts';

export interface CodeFieldProps extends FieldProps<string> {
  /** Draws this many cells. Leave it out for a code whose length is not known. */
  length?: number;
  /** Called once for each code that reaches `length`. */
  onComplete?: (code: string) => void;
}

const MAX_LENGTH = 32;

/** People copy the whole SMS as often as the code in it. */
function codeIn(pasted: string, length: number | undefined) {
  const [only, another] = pasted.match(/\d+/g)?.filter((run) => run.length === length) ?? [];
  return only && !another ? only : pasted;
}

export function CodeField(props: CodeFieldProps) {
  const { value, length, onComplete, autoFocus } = props;
  const isWrongLength = length !== undefined && value !== '' && value.length !== length;
  const field = useField(props, {
    isEmpty: value === '',
    problem: isWrongLength ? fieldMessages.exactLength(length) : undefined,
  });
  const [selection, setSelection] = useState({ start: 0, end: 0 });
  const hasCells = length !== undefined && value.length <= length;

  function enter(text: string) {
    const code = normalizeCode(text).slice(0, MAX_LENGTH);
    if (code === value) return;
    field.change(code);
    if (code.length === length) onComplete?.(code);
  }

  function type(text: string) {
    const isFull = value.length === length && normalizeCode(text).length > length;
    if (!isFull) return enter(text);
    // Autofill adds a whole new code after the old one, and a key after a refusal begins the next try.
    const added = normalizeCode(text).slice(length);
    if (text.startsWith(value) && (added.length === length || field.root.isInvalid)) enter(added);
  }

  function paste(event: ClipboardEvent) {
    const code = normalizeCode(codeIn(event.clipboardData.getData('text'), length));
    if (length === undefined || code.length < length) return;
    event.preventDefault();
    enter(code);
  }

  function trackSelection({ currentTarget }: SyntheticEvent<HTMLInputElement>) {
    setSelection({ start: currentTarget.selectionStart ?? 0, end: currentTarget.selectionEnd ?? 0 });
  }

  function isCurrent(index: number) {
    const start = Math.min(selection.start, value.length, (length ?? 0) - 1);
    return index === start || (index > start && index < Math.min(selection.end, value.length));
  }

  return (
    <AriaTextField
      {...field.root}
      className={fieldStyles.field}
      value={value}
      onChange={type}
      autoFocus={autoFocus}
      autoComplete="one-time-code"
      inputMode="numeric"
    >
      <FieldLayout {...field.layout}>
        <div className={hasCells ? styles.cells : fieldStyles.box}>
          <Input
            className={hasCells ? styles.inputOverCells : styles.plainInput}
            spellCheck={false}
            onPaste={paste}
            onSelect={trackSelection}
          />
          {hasCells &&
            Array.from({ length }, (_, index) => (
              <span key={index} aria-hidden className={styles.cell} data-current={isCurrent(index) || undefined}>
                {value[index]}
              </span>
            ))}
        </div>
      </FieldLayout>
    </AriaTextField>
  );
}
