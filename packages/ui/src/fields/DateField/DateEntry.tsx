import type { ChangeEvent, ReactNode } from 'react';
import { TextField as AriaTextField, Input } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as styles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useDraft } from '../Field/use-draft.ts';
import { useField } from '../Field/use-field.ts';
import { longInput } from './DateEntry.css.ts';

/** How a date, or a period, is written. */
export interface Notation<Value> {
  placeholder: string;
  isLong?: boolean;
  mask: (text: string) => string;
  parse: (text: string) => Value | null;
  format: (value: Value) => string;
  problem: (text: string) => string | undefined;
}

interface DateEntryProps<Value> extends FieldProps<Value | null> {
  notation: Notation<Value>;
  autoComplete?: string;
  /** Stands at the end of the box and offers another way to set the value. */
  picker?: (pick: (value: Value) => void) => ReactNode;
}

/**
 * One plain input rather than React Aria's segments, which cannot be pasted into, keep the old value while half
 * erased, and quietly turn 31 February into the 28th.
 */
export function DateEntry<Value>(props: DateEntryProps<Value>) {
  const { value, notation, picker, autoComplete = 'off', autoFocus } = props;
  const [text, setDraft] = useDraft(value, notation.parse, notation.format);
  const isEmpty = text.trim() === '';
  const field = useField(props, { isEmpty, problem: isEmpty ? undefined : notation.problem(text) });

  function type({ target }: ChangeEvent<HTMLInputElement>) {
    // Text corrected in the middle is left alone, so that the caret stays put and no digit slides into another part.
    const isAppended = target.value.length > text.length && target.selectionStart === target.value.length;
    const next = isAppended ? notation.mask(target.value) : target.value;
    setDraft(next);
    field.change(notation.parse(next));
  }

  function pick(picked: Value) {
    setDraft(undefined);
    field.change(picked);
  }

  return (
    <AriaTextField
      {...field.root}
      className={styles.field}
      value={text}
      inputMode="decimal"
      autoFocus={autoFocus}
      autoComplete={autoComplete}
    >
      <FieldLayout {...field.layout}>
        <div className={styles.box}>
          <Input
            className={notation.isLong ? longInput : styles.input}
            placeholder={notation.placeholder}
            onChange={type}
            onBlur={() => value !== null && setDraft(undefined)}
          />
          {picker?.(pick)}
        </div>
      </FieldLayout>
    </AriaTextField>
  );
}
