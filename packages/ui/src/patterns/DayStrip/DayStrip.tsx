import { dateParts, formatDayMonth, formatWeekday, type PlainDate } from '@medcabinet/domain';
import { useLayoutEffect, useRef } from 'react';
import { RadioGroup } from 'react-aria-components';
import { usePagedScroll } from '../../display/paging/paged-scroll.ts';
import { Pager } from '../../display/paging/Pager.tsx';
import { RadioTile } from '../../display/RadioTile/RadioTile.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { figure, note } from '../time-tile.css.ts';
import * as styles from './DayStrip.css.ts';
import { formatMonthSpan } from './month-span.ts';

export interface StripDay {
  date: PlainDate;
  isEnabled: boolean;
}

export interface DayStripProps {
  /** In order; about a month at most. */
  days: readonly StripDay[];
  value: PlainDate | null | undefined;
  onChange: (date: PlainDate) => void;
  today: PlainDate;
  label?: string;
  /** Under the month, as for whose calendar the days follow. */
  note?: string;
}

/** One day out of the next few weeks, as many at a time as fit. */
export function DayStrip({ days, value, onChange, today, label = 'День', note: remark }: DayStripProps) {
  const { rowRef, first, last, reveal, pager } = usePagedScroll<HTMLDivElement>(days.length);
  const chosenIndex = days.findIndex(({ date, isEnabled }) => isEnabled && date === value);
  const indexToShow = chosenIndex < 0 ? days.findIndex(({ isEnabled }) => isEnabled) : chosenIndex;
  useLayoutEffect(() => reveal(indexToShow), [reveal, indexToShow]);

  // A button elsewhere that leads to another day disappears with the old day's content, and would drop the focus.
  const lastValue = useRef(value);
  useLayoutEffect(() => {
    const hasMoved = lastValue.current && lastValue.current !== value;
    lastValue.current = value;
    if (!hasMoved || document.activeElement !== document.body) return;
    rowRef.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    rowRef.current?.scrollIntoView({ block: 'center' });
  }, [rowRef, value]);

  return (
    <div className={styles.strip}>
      <div className={styles.header}>
        <div>
          <Text weight="strong">{formatMonthSpan(days[first]?.date ?? today, days[last]?.date ?? today)}</Text>
          {remark && (
            <Text size="small" tone="muted">
              {remark}
            </Text>
          )}
        </div>
        <Pager {...pager} previousLabel="Предыдущие дни" nextLabel="Следующие дни" />
      </div>
      <RadioGroup
        ref={rowRef}
        className={styles.days}
        aria-label={label}
        orientation="horizontal"
        value={days[chosenIndex]?.date ?? null}
        onChange={onChange}
      >
        {days.map(({ date, isEnabled }) => (
          <RadioTile
            key={date}
            className={styles.day}
            value={date}
            isDisabled={!isEnabled}
            label={`${formatDayMonth(date)}, ${formatWeekday(date)}${date === today ? ', сегодня' : ''}`}
          >
            <span className={note}>{formatWeekday(date, 'short')}</span>
            <span className={figure}>{dateParts(date).day}</span>
            {date === today && <span className={styles.todayMark} />}
          </RadioTile>
        ))}
      </RadioGroup>
    </div>
  );
}
