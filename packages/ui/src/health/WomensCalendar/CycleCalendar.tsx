import {
  cycleLengthOf,
  formatDateRange,
  formatDayCount,
  formatRelativeDay,
  standingCycles,
  type Cycle,
} from '@medcabinet/domain';
import { CalendarDays } from 'lucide-react';
import { Banner } from '../../display/Banner/Banner.tsx';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';
import { WidgetFrame, type WidgetProps } from '../widget/WidgetFrame.tsx';
import { describeCycleDay } from './cycle-wording.ts';
import { CycleMonth, type CycleMonthProps } from './CycleMonth.tsx';

export function CycleCalendar({ headingLevel, ...month }: CycleMonthProps & WidgetProps) {
  const { cycles, today } = month;
  const columns: ValueColumn<Cycle>[] = [
    {
      title: 'Менструация',
      cell: ({ menstruation, isForecast }) => formatDateRange(menstruation, today) + (isForecast ? ' (прогноз)' : ''),
    },
    {
      title: 'Фертильное окно и овуляция',
      cell: ({ fertile, ovulation }) =>
        fertile && ovulation
          ? `${formatDateRange(fertile, today)}, овуляция ${formatRelativeDay(ovulation, today)}`
          : '—',
    },
    {
      title: 'Цикл',
      cell: (cycle) => {
        const length = cycleLengthOf(cycle);
        return length ? formatDayCount(length) : '—';
      },
      isNumeric: true,
    },
  ];
  const summary = ['Сегодня', ...describeCycleDay(cycles, today, today)]
    .map((line) => line.replace(/\.?$/, '.'))
    .join(' ');
  return (
    <WidgetFrame
      title="Календарь цикла"
      summary={summary}
      picture={{ name: 'Календарь', icon: CalendarDays }}
      headingLevel={headingLevel}
    >
      {(view) => (
        <>
          {view === 'picture' ? (
            <CycleMonth {...month} />
          ) : (
            <ValueTable
              caption="Циклы: отмеченные и ожидаемые"
              columns={columns}
              rows={standingCycles(cycles, today)}
              isCurrent={({ menstruation, end }) => menstruation.start <= today && today <= end}
            />
          )}
          <Banner tone="neutral">Прогноз не является методом контрацепции.</Banner>
        </>
      )}
    </WidgetFrame>
  );
}
