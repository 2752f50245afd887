import type { ReactNode } from 'react';
import { RadioGroup as AriaRadioGroup, RadioField } from 'react-aria-components';
import type { ChoiceProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';

interface RadioGroupFieldProps<Value, Choice> extends ChoiceProps<Value> {
  options: readonly Choice[];
  orientation?: 'vertical' | 'horizontal';
  listClass: string;
  /** Draws an option as a RadioButton. */
  children: (option: Choice) => ReactNode;
}

/** The behaviour shared by RadioGroup and ChoiceCards. */
export function RadioGroupField<Value extends string, Choice extends { value: Value; isDisabled?: boolean }>(
  props: RadioGroupFieldProps<Value, Choice>,
) {
  const { options, orientation, listClass, autoFocus, children } = props;
  // A value that is not on offer would leave no radio in the tab order.
  const chosen = options.find((option) => option.value === props.value);
  const entry = chosen ?? options.find((option) => !option.isDisabled);
  const field = useField(props, { isEmpty: !chosen });

  function choose(key: string) {
    const option = options.find(({ value }) => value === key);
    if (option) field.change(option.value);
  }

  return (
    <AriaRadioGroup
      {...field.root}
      className={fieldStyles.field}
      value={chosen?.value ?? null}
      onChange={choose}
      orientation={orientation}
    >
      <FieldLayout {...field.layout}>
        <div className={listClass}>
          {options.map((option) => (
            <RadioField
              key={option.value}
              value={option.value}
              isDisabled={option.isDisabled}
              autoFocus={autoFocus && option === entry}
            >
              {children(option)}
            </RadioField>
          ))}
        </div>
      </FieldLayout>
    </AriaRadioGroup>
  );
}
