import { capitalize, type PlainDate } from '@medcabinet/domain';
import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide-react';
import {
  CalendarCell,
  CalendarGrid,
  CalendarGridBody,
  CalendarGridHeader,
  CalendarHeaderCell,
  CalendarMonthPicker,
  CalendarYearPicker,
  type Key,
} from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { coveringSelect } from '../Field/native-select.css.ts';
import { toPlainDate } from './calendar-days.ts';
import * as styles from './Calendar.css.ts';

/** Far enough back for any date of birth. */
const YEARS_ON_OFFER = 240;

interface JumpProps {
  label: string;
  value: Key;
  onChange: (key: Key) => void;
  items: { id: number; formatted: string }[];
}

/** A native select under its own text, so that it is only as wide as the chosen month. */
function Jump({ label, value, onChange, items }: JumpProps) {
  return (
    <span className={styles.jump}>
      <span aria-hidden>{capitalize(items.find(({ id }) => id === value)?.formatted ?? '')}</span>
      <Icon glyph={ChevronDown} size="small" tone="muted" />
      <select
        aria-label={label}
        className={coveringSelect}
        value={value}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        {items.map(({ id, formatted }) => (
          <option key={id} value={id}>
            {capitalize(formatted)}
          </option>
        ))}
      </select>
    </span>
  );
}

/** The inside of both Calendar and RangeCalendar. */
export function MonthView({ today }: { today: PlainDate }) {
  return (
    <>
      <div className={styles.header}>
        <IconButton slot="previous" icon={ChevronLeft} label="Предыдущий месяц" />
        <div className={styles.jumps}>
          <CalendarMonthPicker format="long">{(picker) => <Jump {...picker} label="Месяц" />}</CalendarMonthPicker>
          <CalendarYearPicker visibleYears={YEARS_ON_OFFER}>
            {(picker) => <Jump {...picker} label="Год" />}
          </CalendarYearPicker>
        </div>
        <IconButton slot="next" icon={ChevronRight} label="Следующий месяц" />
      </div>
      <CalendarGrid className={styles.grid} weekdayStyle="short">
        <CalendarGridHeader>
          {(day) => <CalendarHeaderCell className={styles.weekday}>{day}</CalendarHeaderCell>}
        </CalendarGridHeader>
        <CalendarGridBody>
          {(date) => (
            <CalendarCell date={date} className={styles.cell}>
              <span className={styles.day} data-current={toPlainDate(date) === today || undefined}>
                {date.day}
              </span>
            </CalendarCell>
          )}
        </CalendarGridBody>
      </CalendarGrid>
    </>
  );
}
