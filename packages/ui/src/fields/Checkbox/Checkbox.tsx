import type { ReactNode } from 'react';
import { CheckboxField } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldNotes } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import * as styles from './Checkbox.css.ts';
import { CheckboxRow } from './CheckboxRow.tsx';

export interface CheckboxProps extends FieldProps<boolean> {
  /** Stands under the checkbox: a link to the document being accepted, for one. */
  children?: ReactNode;
}

export function Checkbox(props: CheckboxProps) {
  const { label, value, autoFocus, children } = props;
  const field = useField(props, { isEmpty: !value });
  return (
    // An unticked box is an answer too, so it does not make the rest of the form look required by contrast.
    <CheckboxField
      {...field.root}
      data-optional={undefined}
      className={fieldStyles.field}
      isSelected={value}
      onChange={field.change}
      autoFocus={autoFocus}
    >
      <CheckboxRow>
        <span className={styles.label}>{label}</span>
      </CheckboxRow>
      <div className={styles.notes}>
        <FieldNotes {...field.layout} />
        {children}
      </div>
    </CheckboxField>
  );
}
