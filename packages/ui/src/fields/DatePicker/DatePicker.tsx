import type { PlainDate } from '@medcabinet/domain';
import type { CalendarDays } from '../Calendar/calendar-days.ts';
import { dateNotation } from '../DateField/date-notation.ts';
import { DateEntry } from '../DateField/DateEntry.tsx';
import type { FieldProps } from '../Field/field-props.ts';
import { CalendarButton } from './CalendarButton.tsx';

export interface DatePickerProps extends FieldProps<PlainDate | null>, CalendarDays {}

/** A date near today, typed or picked from a calendar. */
export function DatePicker(props: DatePickerProps) {
  const { label, value, today, min, max, isDisabled } = props;
  return (
    <DateEntry
      {...props}
      notation={dateNotation(props)}
      picker={(pick) => (
        <CalendarButton label={label} isDisabled={isDisabled} onPick={pick}>
          {({ Calendar }, onChange) => <Calendar {...{ label, value, today, min, max, onChange }} autoFocus />}
        </CalendarButton>
      )}
    />
  );
}
