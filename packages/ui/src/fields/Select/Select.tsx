import { Select as AriaSelect } from 'react-aria-components';
import { useOpenAfterPress } from '../../overlays/after-press.ts';
import type { ChoiceProps, Option } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import { SelectControl } from './SelectControl.tsx';

export interface SelectProps<Value extends string = string> extends ChoiceProps<Value> {
  options: readonly Option<Value>[];
  placeholder?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { options, placeholder, autoFocus } = props;
  const chosen = options.find((option) => option.value === props.value);
  const field = useField(props, { isEmpty: !chosen });

  function choose(key: unknown) {
    const option = options.find(({ value }) => value === key);
    if (option) field.change(option.value);
  }

  return (
    <AriaSelect
      {...field.root}
      {...useOpenAfterPress()}
      className={fieldStyles.field}
      value={chosen?.value ?? null}
      onChange={choose}
      autoFocus={autoFocus}
      allowsEmptyCollection
    >
      <FieldLayout {...field.layout}>
        <SelectControl options={options} chosen={chosen ? [chosen.value] : []} placeholder={placeholder} />
      </FieldLayout>
    </AriaSelect>
  );
}
