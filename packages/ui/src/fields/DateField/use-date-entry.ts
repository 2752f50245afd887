import type { CalendarDate } from '@internationalized/date';
import type { PlainDate } from '@medcabinet/domain';
import type { FieldProps } from '../Field/field-props.ts';
import { useField } from '../Field/use-field.ts';
import { limitProblem, toCalendarDate, type DateLimits } from './calendar-date.ts';

export function useDateEntry(props: FieldProps<PlainDate | null> & DateLimits) {
  const field = useField(props, { isEmpty: !props.value, problem: limitProblem(props.value, props) });
  return {
    ...field,
    value: toCalendarDate(props.value),
    onChange: (date: CalendarDate | null) => field.change(date?.toString() ?? null),
  };
}
