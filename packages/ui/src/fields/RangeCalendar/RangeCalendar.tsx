import type { DateRange } from '@medcabinet/domain';
import { RangeCalendar as AriaRangeCalendar } from 'react-aria-components';
import { calendarSetup, toCalendarDate, toPlainDate, type CalendarDays } from '../Calendar/calendar-days.ts';
import * as styles from '../Calendar/Calendar.css.ts';
import { MonthView } from '../Calendar/MonthView.tsx';

export interface RangeCalendarProps extends CalendarDays {
  /** What is being chosen, as a screen reader says it. */
  label: string;
  value: DateRange | null;
  /** Called once both ends are chosen, in either order. */
  onChange: (value: DateRange) => void;
  autoFocus?: boolean;
}

export function RangeCalendar(props: RangeCalendarProps) {
  const { label, value, today, onChange, autoFocus } = props;
  const [start, end] = [toCalendarDate(value?.start), toCalendarDate(value?.end)];
  return (
    <AriaRangeCalendar
      {...calendarSetup(props, start)}
      className={styles.rangeCalendar}
      aria-label={label}
      value={start && end && start.compare(end) <= 0 ? { start, end } : null}
      onChange={(range) => onChange({ start: toPlainDate(range.start), end: toPlainDate(range.end) })}
      autoFocus={autoFocus}
      // Leaving after one press must not make up the other end.
      commitBehavior="reset"
    >
      <MonthView today={today} />
    </AriaRangeCalendar>
  );
}
