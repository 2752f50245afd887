import { birthDateProblem, dateInZone, EARLIEST_BIRTH_DATE, type PlainDate } from '@medcabinet/domain';
import { DateField, useNow, useTimeZone } from '@medcabinet/ui';

interface BirthDateFieldProps {
  value: PlainDate | null | undefined;
  onChange: (date: PlainDate | null) => void;
  /** The date already saved, which is never refused. */
  stored?: PlainDate;
  isOwn?: boolean;
  isRequired?: boolean;
}

/** Named `birthDate`. It stops its Form by itself when the date is unfinished, before 1900 or in the future. */
export function BirthDateField({ value = null, stored, isOwn, ...rest }: BirthDateFieldProps) {
  const today = dateInZone(useNow(), useTimeZone());
  const limits = value &&
    value !== stored && { min: EARLIEST_BIRTH_DATE, max: today, error: birthDateProblem(value, today) };
  return (
    <DateField
      label="Дата рождения"
      name="birthDate"
      autoComplete={isOwn ? 'bday' : 'off'}
      value={value}
      {...limits}
      {...rest}
    />
  );
}
