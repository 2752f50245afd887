import type { DateRange } from '@medcabinet/domain';
import type { CalendarDays } from '../Calendar/calendar-days.ts';
import { DateEntry } from '../DateField/DateEntry.tsx';
import { CalendarButton } from '../DatePicker/CalendarButton.tsx';
import type { FieldProps } from '../Field/field-props.ts';
import { periodNotation } from './period-notation.ts';

export interface DateRangePickerProps extends FieldProps<DateRange | null>, CalendarDays {}

/** A period, typed or picked from a calendar. The value is null until both days are real and in order. */
export function DateRangePicker(props: DateRangePickerProps) {
  const { label, value, today, min, max, isDisabled } = props;
  return (
    <DateEntry
      {...props}
      notation={periodNotation(props)}
      picker={(pick) => (
        <CalendarButton label={label} isDisabled={isDisabled} onPick={pick}>
          {({ RangeCalendar }, onChange) => (
            <RangeCalendar {...{ label, value, today, min, max, onChange }} autoFocus />
          )}
        </CalendarButton>
      )}
    />
  );
}
