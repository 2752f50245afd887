import type { PlainDate } from '@medcabinet/domain';
import { Calendar as AriaCalendar } from 'react-aria-components';
import { calendarSetup, toCalendarDate, toPlainDate, type CalendarDays } from './calendar-days.ts';
import * as styles from './Calendar.css.ts';
import { MonthView } from './MonthView.tsx';

export interface CalendarProps extends CalendarDays {
  /** What is being chosen, as a screen reader says it. */
  label: string;
  value: PlainDate | null;
  onChange: (value: PlainDate) => void;
  /** Such a day is struck out and cannot be chosen, but the arrow keys still reach it. */
  isUnavailable?: (date: PlainDate) => boolean;
  autoFocus?: boolean;
}

export function Calendar(props: CalendarProps) {
  const { label, today, onChange, isUnavailable, autoFocus } = props;
  const value = toCalendarDate(props.value);
  return (
    <AriaCalendar
      {...calendarSetup(props, value)}
      className={styles.calendar}
      aria-label={label}
      value={value}
      onChange={(date) => onChange(toPlainDate(date))}
      isDateUnavailable={isUnavailable && ((date) => isUnavailable(toPlainDate(date)))}
      autoFocus={autoFocus}
    >
      <MonthView today={today} />
    </AriaCalendar>
  );
}
