import {
  addDays,
  formatDate,
  formatDateRange,
  formatDayCount,
  formatGestation,
  gestationOn,
  NBSP,
  TERM_WEEKS,
  TRIMESTER_WEEKS,
  type PlainDate,
  type Pregnancy,
} from '@medcabinet/domain';
import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import { singleDay } from '../month/days.ts';
import * as month from '../month/month.css.ts';
import { MonthGrid, type DayLook } from '../month/MonthGrid.tsx';
import * as split from '../widget/split.css.ts';
import { BandBar } from '../widget/BandBar.tsx';
import { Legend } from '../widget/Legend.tsx';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';
import { WidgetFrame, type WidgetProps } from '../widget/WidgetFrame.tsx';
import { legendEntryOf, lookOfKind } from './day-marks.tsx';
import { DayPanel } from './DayPanel.tsx';
import * as styles from './WomensCalendar.css.ts';

export interface PregnancyCalendarProps extends WidgetProps {
  /** From `pregnancyFrom`, which derives the missing dates. */
  pregnancy: Pregnancy;
  /** The patient's own day. */
  today: PlainDate;
}

function describeTerm(pregnancy: Pregnancy, date: PlainDate): [string, ...string[]] {
  const term = gestationOn(pregnancy, date);
  const due = `Предполагаемая дата родов: ${formatDate(pregnancy.due)}`;
  if (!term) return [date > pregnancy.due ? 'Срок больше не считается' : 'До начала срока', due];
  const distance =
    term.daysToDue > 0 ? `До неё ${formatDayCount(term.daysToDue)}` : `После неё ${formatDayCount(-term.daysToDue)}`;
  return [formatGestation(term), `${term.trimester}-й триместр`, due, ...(term.daysToDue === 0 ? [] : [distance])];
}

function lookOfDay(pregnancy: Pregnancy, date: PlainDate, today: PlainDate): DayLook {
  if (date === pregnancy.due) return lookOfKind('due');
  const term = gestationOn(pregnancy, date);
  if (!term || (date > pregnancy.due && date > today)) return {};
  const description = `срок ${describeTerm(pregnancy, date)[0]}`;
  if (term.days > 0) return { description };
  return {
    description,
    className: styles.tile.pregnant,
    marks: <span className={month.note}>{`${term.weeks}${NBSP}н`}</span>,
  };
}

function TrimesterBar({ pregnancy, date }: { pregnancy: Pregnancy; date: PlainDate }) {
  const term = gestationOn(pregnancy, date);
  const edges = [0, ...TRIMESTER_WEEKS, TERM_WEEKS].map((week) => week / TERM_WEEKS);
  const bands = edges.slice(1).map((to, order) => ({
    from: edges[order] ?? 0,
    to,
    tone: 'progress' as const,
    isCurrent: order + 1 === term?.trimester,
  }));
  return (
    <BandBar
      bands={bands}
      labels={TRIMESTER_WEEKS.map((week) => ({ at: week / TERM_WEEKS, text: `${week}${NBSP}недель` }))}
      marker={term && Math.min(1, (term.weeks + term.days / 7) / TERM_WEEKS)}
    />
  );
}

function WeeksTable({ pregnancy, today }: PregnancyCalendarProps) {
  const startOf = (week: number) => addDays(pregnancy.start, week * 7);
  const columns: ValueColumn<number>[] = [
    { title: 'Полных недель', cell: (week) => week },
    { title: 'Даты', cell: (week) => formatDateRange({ start: startOf(week), end: addDays(startOf(week), 6) }, today) },
    { title: 'Триместр', cell: (week) => gestationOn(pregnancy, startOf(week))?.trimester, isNumeric: true },
  ];
  const weeks = Array.from({ length: TERM_WEEKS + 1 }, (_, week) => week);
  return (
    <ValueTable
      caption="Недели беременности"
      columns={columns}
      rows={weeks}
      isCurrent={(week) => week === gestationOn(pregnancy, today)?.weeks}
    />
  );
}

export function PregnancyCalendar({ pregnancy, today, headingLevel }: PregnancyCalendarProps) {
  const [date, setDate] = useState(today);
  const weekEntry = { label: 'Полных недель', sample: <span className={styles.sample.pregnant}>н</span> };
  return (
    <WidgetFrame
      title="Календарь беременности"
      summary={`Сегодня: ${describeTerm(pregnancy, today).join('. ')}.`}
      picture={{ name: 'Календарь', icon: CalendarDays }}
      headingLevel={headingLevel}
    >
      {(view) =>
        view === 'table' ? (
          <WeeksTable pregnancy={pregnancy} today={today} />
        ) : (
          <div className={split.columns}>
            <div className={split.main}>
              <MonthGrid
                label="Дни беременности"
                selects="day"
                value={singleDay(date)}
                onChange={({ start }) => setDate(start)}
                today={today}
                lookOf={(day) => lookOfDay(pregnancy, day, today)}
              />
              <Legend entries={[weekEntry, legendEntryOf('due')]} />
            </div>
            <div className={split.side}>
              <DayPanel date={date} today={today} lines={describeTerm(pregnancy, date)} />
              <TrimesterBar pregnancy={pregnancy} date={date} />
              <Text size="small" tone="muted">
                Срок акушерский: от первого дня последней менструации. Точнее его определит врач.
              </Text>
            </div>
          </div>
        )
      }
    </WidgetFrame>
  );
}
