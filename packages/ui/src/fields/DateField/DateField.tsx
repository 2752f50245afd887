import type { DateLimits, PlainDate } from '@medcabinet/domain';
import type { FieldProps } from '../Field/field-props.ts';
import { dateNotation } from './date-notation.ts';
import { DateEntry } from './DateEntry.tsx';

export interface DateFieldProps extends FieldProps<PlainDate | null>, DateLimits {
  /** Null while the text is empty, unfinished or not a real day. */
  value: PlainDate | null;
  /** `bday` for the patient's own date of birth. */
  autoComplete?: 'bday' | 'off';
}

/** A date that is known by heart and typed, such as a date of birth. */
export function DateField(props: DateFieldProps) {
  return <DateEntry {...props} notation={dateNotation(props)} />;
}
