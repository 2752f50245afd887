import { CheckboxGroup, type CheckboxGroupProps } from '@medcabinet/ui';

interface RowsFieldProps extends Pick<CheckboxGroupProps, 'label' | 'name' | 'description'> {
  rows: { id: number; name: string; note?: string }[];
  value: number[];
  onChange: (ids: number[]) => void;
}

/** Picks rows of another list by their ids. */
export function RowsField({ rows, value, onChange, ...field }: RowsFieldProps) {
  return (
    <CheckboxGroup
      {...field}
      options={rows.map(({ id, name, note }) => ({ value: String(id), label: name, description: note }))}
      value={value.map(String)}
      onChange={(ids) => onChange(ids.map(Number))}
    />
  );
}
