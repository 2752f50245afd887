import type { ReactNode } from 'react';
import { CheckboxGroup as AriaCheckboxGroup, CheckboxField } from 'react-aria-components';
import { chosenValues, type ManyChoicesProps } from '../Field/chosen-values.ts';
import type { Option } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';

interface CheckboxGroupFieldProps<Value extends string> extends ManyChoicesProps<Value> {
  listClass: string;
  /** Draws an option as a CheckboxButton. */
  children: (option: Option<Value>) => ReactNode;
}

/** The behaviour shared by CheckboxGroup and Tags. */
export function CheckboxGroupField<Value extends string>(props: CheckboxGroupFieldProps<Value>) {
  const { value, options, listClass, autoFocus, children } = props;
  const field = useField(props, { isEmpty: value.length === 0 });
  const entry = options.find((option) => !option.isDisabled);
  return (
    <AriaCheckboxGroup
      {...field.root}
      className={fieldStyles.field}
      value={value}
      onChange={(keys) => field.change(chosenValues(props, keys))}
    >
      <FieldLayout {...field.layout}>
        <div className={listClass}>
          {options.map((option) => (
            <CheckboxField
              key={option.value}
              value={option.value}
              isDisabled={option.isDisabled}
              autoFocus={autoFocus && option === entry}
            >
              {children(option)}
            </CheckboxField>
          ))}
        </div>
      </FieldLayout>
    </AriaCheckboxGroup>
  );
}
