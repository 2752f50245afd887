import { dateTimeHalves, toDateTimeAnswer, type FormField } from '@medcabinet/domain';
import { DateField, Stack, TextField } from '@medcabinet/ui';

interface DateTimeAnswerProps {
  field: FormField;
  value: string;
  onChange: (value: string) => void;
}

export function DateTimeAnswer({ field: { name, label, isRequired }, value, onChange }: DateTimeAnswerProps) {
  const [date, time] = dateTimeHalves(value);
  // The answer's message goes to the half that is still to be filled in.
  const nameIf = (isWanting: boolean) => (isWanting ? name : undefined);
  return (
    <Stack gap={3}>
      <DateField
        name={nameIf(!date)}
        label={`${label}: дата`}
        description={isRequired ? undefined : 'Необязательно'}
        isRequired={isRequired}
        value={date || null}
        onChange={(next) => onChange(toDateTimeAnswer(next ?? '', time))}
      />
      <TextField
        name={nameIf(date !== '')}
        label={`${label}: время`}
        description="По Москве, например 09:30"
        inputMode="numeric"
        isRequired={isRequired}
        value={time}
        onChange={(next) => onChange(toDateTimeAnswer(date, next))}
      />
    </Stack>
  );
}
