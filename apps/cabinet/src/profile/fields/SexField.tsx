import { sexLabels, type Sex } from '@medcabinet/domain';
import { RadioGroup } from '@medcabinet/ui';

const OPTIONS = (['female', 'male'] as const).map((value) => ({ value, label: sexLabels[value] }));

interface SexFieldProps {
  value: Sex | null | undefined;
  onChange: (sex: Sex) => void;
  isRequired?: boolean;
}

/** Named `sex`. Nothing is chosen on the patient's behalf. */
export function SexField({ value = null, ...rest }: SexFieldProps) {
  return <RadioGroup label="Пол" name="sex" orientation="horizontal" options={OPTIONS} value={value} {...rest} />;
}
