import {
  cycleDayOf,
  daysOverdue,
  formatDayCount,
  includesDate,
  LONGEST_DELAY_DAYS,
  recordedIn,
  standingCycles,
  type Cycle,
  type MenstruationChange,
  type PlainDate,
} from '@medcabinet/domain';
import { Pencil, Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { singleDay } from '../month/days.ts';
import { MonthGrid } from '../month/MonthGrid.tsx';
import * as split from '../widget/split.css.ts';
import { Legend } from '../widget/Legend.tsx';
import { CycleBar } from './CycleBar.tsx';
import { describeCycleDay, kindOf } from './cycle-wording.ts';
import { legendEntryOf, lookOfKind } from './day-marks.tsx';
import { DayPanel } from './DayPanel.tsx';
import { MenstruationEditor } from './MenstruationEditor.tsx';

export interface CycleMonthProps {
  /** From the server, or from `planCycles`. */
  cycles: readonly Cycle[];
  /** The patient's own day. */
  today: PlainDate;
  /** Turns editing on. While a returned promise is pending the editor waits; if it rejects, the chosen days are kept, and a `FailureError` gives the cause. */
  onMenstruationChange?: (change: MenstruationChange) => void | Promise<void>;
  /** Offered when a menstruation is shorter than 3 days or longer than 11. */
  consultationHref?: string;
}

const LEGEND = ['recorded', 'expected', 'fertile', 'ovulation'] as const;

export function CycleMonth({ cycles, today, onMenstruationChange, consultationHref }: CycleMonthProps) {
  const [date, setDate] = useState(today);
  const [mode, setMode] = useState<'fresh' | 'editing' | 'edited'>('fresh');
  const editButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (mode === 'edited') editButton.current?.focus();
  }, [mode]);

  const recorded = recordedIn(cycles);
  const previous = recorded.find((range) => includesDate(range, date));
  const overdue = daysOverdue(cycles, today);
  const drawn = standingCycles(cycles, today);
  function lookOf(day: PlainDate) {
    const kind = kindOf(cycleDayOf(drawn, day));
    return kind && (mode !== 'editing' || kind === 'recorded') ? lookOfKind(kind) : {};
  }

  if (mode === 'editing' && onMenstruationChange) {
    const others = recorded.filter((range) => range !== previous);
    return (
      <MenstruationEditor
        {...{ previous, others, date, today, lookOf, consultationHref }}
        onSave={onMenstruationChange}
        onClose={() => setMode('edited')}
      />
    );
  }
  return (
    <div className={split.columns}>
      <div className={split.main}>
        <MonthGrid
          label="Дни цикла"
          selects="day"
          value={singleDay(date)}
          onChange={({ start }) => setDate(start)}
          today={today}
          lookOf={lookOf}
        />
        {cycles.length > 0 && <Legend entries={LEGEND.map(legendEntryOf)} />}
      </div>
      <div className={split.side}>
        <DayPanel date={date} today={today} lines={describeCycleDay(cycles, date, today)} />
        {overdue === 0 && <CycleBar cycles={cycles} date={date} />}
        {overdue > 0 && overdue <= LONGEST_DELAY_DAYS && (
          <Banner tone="warning">
            Менструация ожидалась {formatDayCount(overdue)} назад. Если она началась, отметьте её. Если нет, сделайте
            тест на беременность или обратитесь к врачу.
          </Banner>
        )}
        {onMenstruationChange && (
          <Button
            ref={editButton}
            variant="secondary"
            icon={previous ? Pencil : Plus}
            onPress={() => setMode('editing')}
          >
            {previous ? 'Изменить даты' : 'Выбрать дни менструации'}
          </Button>
        )}
      </div>
    </div>
  );
}
