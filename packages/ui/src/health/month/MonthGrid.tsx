import { capitalize, formatDayMonth, formatWeekday, type DateRange, type PlainDate } from '@medcabinet/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Calendar,
  CalendarCell,
  CalendarGrid,
  CalendarGridBody,
  CalendarGridHeader,
  CalendarHeaderCell,
  RangeCalendar,
} from 'react-aria-components';
import type { CalendarDate } from '@internationalized/date';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { calendarSetup, toCalendarDate, toPlainDate } from '../../fields/Calendar/calendar-days.ts';
import { grid, header, weekday } from '../../fields/Calendar/Calendar.css.ts';
import * as styles from './month.css.ts';

export interface DayLook {
  /** What the marks of the day mean, for a screen reader. */
  description?: string;
  className?: string;
  marks?: ReactNode;
}

interface Days {
  today: PlainDate;
  lookOf: (date: PlainDate) => DayLook;
}

interface MonthGridProps extends Days {
  label: string;
  selects: 'day' | 'range';
  /** A single day is a range whose ends are equal. */
  value: DateRange;
  onChange: (value: DateRange) => void;
  autoFocus?: boolean;
}

const MONTHS = 'январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь'.split(' ');

function Day({ day, today, lookOf }: Days & { day: CalendarDate }) {
  const date = toPlainDate(day);
  const { description, className = styles.face, marks } = lookOf(date);
  const name = [`${formatDayMonth(date)} ${day.year}`, formatWeekday(date), date === today && 'сегодня', description];
  return (
    <CalendarCell
      date={day}
      className={styles.cell}
      // React Aria's own label knows nothing of the marks, and takes "today" from the device's clock.
      render={(props, { isSelected }) => (
        <div {...props} aria-label={[...name, isSelected && 'выбрано'].filter(Boolean).join(', ')} />
      )}
    >
      <span className={className}>
        <span className={styles.number} data-today={date === today || undefined}>
          {day.day}
        </span>
        {marks}
      </span>
    </CalendarCell>
  );
}

function Month({ first, ...days }: Days & { first: CalendarDate }) {
  return (
    <>
      <div className={header}>
        <IconButton slot="previous" icon={ChevronLeft} label="Предыдущий месяц" />
        <span className={styles.heading} aria-hidden>
          {capitalize(MONTHS[first.month - 1] ?? '')} {first.year}
        </span>
        <IconButton slot="next" icon={ChevronRight} label="Следующий месяц" />
      </div>
      <CalendarGrid className={grid} weekdayStyle="short">
        <CalendarGridHeader>
          {(name) => <CalendarHeaderCell className={weekday}>{name}</CalendarHeaderCell>}
        </CalendarGridHeader>
        <CalendarGridBody>{(day) => <Day day={day} {...days} />}</CalendarGridBody>
      </CalendarGrid>
    </>
  );
}

/** A month whose days carry marks, unlike the date picker's. */
export function MonthGrid({ label, selects, value, onChange, autoFocus, ...days }: MonthGridProps) {
  const [start, end] = [toCalendarDate(value.start), toCalendarDate(value.end)];
  const shared = { ...calendarSetup(days, start), 'aria-label': label, autoFocus };
  const choose = (from: CalendarDate, to: CalendarDate) => onChange({ start: toPlainDate(from), end: toPlainDate(to) });
  return selects === 'day' ? (
    <Calendar {...shared} value={start} onChange={(day) => choose(day, day)}>
      {({ state }) => <Month first={state.visibleRange.start} {...days} />}
    </Calendar>
  ) : (
    <RangeCalendar
      {...shared}
      data-range
      value={start && end && { start, end }}
      onChange={(range) => choose(range.start, range.end)}
    >
      {({ state }) => <Month first={state.visibleRange.start} {...days} />}
    </RangeCalendar>
  );
}
