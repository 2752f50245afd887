import { Select as AriaSelect } from 'react-aria-components';
import { chosenValues, type ManyChoicesProps } from '../Field/chosen-values.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import { SelectControl } from '../Select/SelectControl.tsx';

export interface MultiSelectProps<Value extends string = string> extends ManyChoicesProps<Value> {
  placeholder?: string;
}

export function MultiSelect<Value extends string>(props: MultiSelectProps<Value>) {
  const { value, options, placeholder, autoFocus } = props;
  const field = useField(props, { isEmpty: value.length === 0 });
  return (
    <AriaSelect
      {...field.root}
      className={fieldStyles.field}
      selectionMode="multiple"
      value={value}
      onChange={(keys) => field.change(chosenValues(props, keys))}
      autoFocus={autoFocus}
      allowsEmptyCollection
    >
      <FieldLayout {...field.layout}>
        <SelectControl options={options} chosen={value} placeholder={placeholder} />
      </FieldLayout>
    </AriaSelect>
  );
}
