import { fieldMessages, formatNumber } from '@medcabinet/domain';
import { useId } from 'react';
import { TextArea as AriaTextArea, TextField as AriaTextField } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import * as styles from './TextArea.css.ts';

export interface TextAreaProps extends FieldProps<string> {
  placeholder?: string;
  /** The height while empty, in lines. The field grows with its text. */
  rows?: number;
  /** Shows a counter. Longer text is kept, and stops the Form until it is shortened. */
  maxLength?: number;
}

export function TextArea(props: TextAreaProps) {
  const { value, placeholder, rows = 3, maxLength, autoFocus } = props;
  const hasLimit = maxLength !== undefined;
  const isOver = hasLimit && value.length > maxLength;
  const problem = isOver ? fieldMessages.maxLength(maxLength) : undefined;
  const field = useField({ ...props, error: props.error || problem }, { isEmpty: value.trim() === '', problem });
  const counterId = useId();

  return (
    <AriaTextField
      {...field.root}
      className={fieldStyles.field}
      value={value}
      onChange={field.change}
      autoFocus={autoFocus}
      aria-describedby={hasLimit ? counterId : undefined}
    >
      <FieldLayout {...field.layout}>
        <div className={styles.box}>
          <div className={styles.mirror} aria-hidden data-text={value} />
          <AriaTextArea className={styles.input} rows={rows} placeholder={placeholder} />
          {hasLimit && (
            <span id={counterId} className={styles.counter} data-over={isOver || undefined}>
              {formatNumber(value.length)} из {formatNumber(maxLength)}
            </span>
          )}
        </div>
      </FieldLayout>
    </AriaTextField>
  );
}
