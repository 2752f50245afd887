import { useId, type ReactNode } from 'react';
import { Button, Provider, LabelContext, TextContext } from 'react-aria-components';
import type { FieldProps } from '../../fields/Field/field-props.ts';
import * as fieldStyles from '../../fields/Field/Field.css.ts';
import { FieldLayout } from '../../fields/Field/FieldLayout.tsx';
import { useField } from '../../fields/Field/use-field.ts';
import * as styles from './DialogField.css.ts';

export interface DialogFieldProps extends Pick<
  FieldProps<string>,
  'label' | 'name' | 'description' | 'error' | 'isRequired'
> {
  /** As it is shown. */
  value: string | undefined;
  /** Stands in place of an empty value. */
  placeholder?: string;
  /** What a press does: «Изменить», «Добавить». */
  action: string;
  /** A StatusChip beside the value. */
  status?: ReactNode;
  onOpen: () => void;
}

const neverChanges = () => {};

/** A value in a form that is not typed in place: the whole box is a button that opens the dialog for it. */
export function DialogField({ value, placeholder = 'Не указано', action, status, onOpen, ...props }: DialogFieldProps) {
  const { root, layout } = useField({ ...props, onChange: neverChanges }, { isEmpty: !value });
  const id = useId();
  const [labelId, errorId, descriptionId] = [`${id}-label`, `${id}-error`, `${id}-description`];
  const notes = [layout.error && errorId, layout.description && descriptionId].filter(Boolean).join(' ');

  return (
    <div
      className={fieldStyles.field}
      data-field={root['data-field']}
      data-optional={root['data-optional']}
      data-invalid={root.isInvalid || undefined}
    >
      <Provider
        values={[
          [LabelContext, { id: labelId, htmlFor: id }],
          [TextContext, { slots: { errorMessage: { id: errorId }, description: { id: descriptionId } } }],
        ]}
      >
        <FieldLayout {...layout}>
          <Button
            id={id}
            className={styles.button}
            aria-labelledby={`${labelId} ${id}-content`}
            aria-describedby={notes || undefined}
            aria-haspopup="dialog"
            onPress={onOpen}
          >
            <span id={`${id}-content`} className={styles.content}>
              <span className={styles.value}>
                <span className={value ? undefined : styles.placeholder}>{value || placeholder}</span> {status}
              </span>{' '}
              <span className={styles.action}>{action}</span>
            </span>
          </Button>
        </FieldLayout>
      </Provider>
    </div>
  );
}
