import type { FieldProps, Option } from './field-props.ts';

export interface ManyChoicesProps<Value extends string> extends FieldProps<Value[]> {
  options: readonly Option<Value>[];
}

/** In the order of the options. A stored value that is no longer on offer is kept: the patient did not remove it. */
export function chosenValues<Value extends string>(
  { options, value }: ManyChoicesProps<Value>,
  keys: readonly unknown[],
): Value[] {
  const offered = options.map((option) => option.value);
  return [...offered.filter((key) => keys.includes(key)), ...value.filter((key) => !offered.includes(key))];
}
