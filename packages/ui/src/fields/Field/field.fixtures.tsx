import { useState, type ComponentType } from 'react';
import type { Option } from './field-props.ts';

export const TODAY = '2027-03-10';

/** A story's `render` that owns the value, as an app would, and still reports to `args.onChange`. */
export function controlled<Props extends { value: unknown; onChange: (value: never) => void }>(
  Field: ComponentType<Props>,
) {
  function Owner(props: Props) {
    const [value, setValue] = useState<unknown>(props.value);
    function onChange(next: never) {
      setValue(() => next);
      props.onChange(next);
    }
    return <Field {...props} value={value} onChange={onChange} />;
  }
  return (args: Props) => <Owner key={JSON.stringify(args.value)} {...args} />;
}

export const specialities: Option[] = [
  { value: 'therapist', label: 'Терапевт', description: 'Если не знаете, к кому обратиться' },
  { value: 'cardiologist', label: 'Кардиолог' },
  { value: 'neurologist', label: 'Невролог' },
  { value: 'paediatrician', label: 'Педиатр', description: 'Нет свободного времени', isDisabled: true },
];

export const symptoms: Option[] = [
  { value: 'cough', label: 'Кашель' },
  { value: 'fever', label: 'Температура' },
  { value: 'headache', label: 'Головная боль' },
  { value: 'weakness', label: 'Слабость' },
];

const cities: Option[] = [
  { value: 'novgorod', label: 'Великий Новгород', description: 'Новгородская область' },
  { value: 'nizhny', label: 'Нижний Новгород', description: 'Нижегородская область' },
  { value: 'novosibirsk', label: 'Новосибирск', description: 'Новосибирская область' },
  { value: 'tver', label: 'Тверь', description: 'Тверская область' },
];

export async function searchCities(query: string): Promise<Option[]> {
  return cities.filter(({ label }) => label.toLowerCase().includes(query.toLowerCase()));
}
