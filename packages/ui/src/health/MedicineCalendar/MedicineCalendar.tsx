import {
  addDays,
  capitalize,
  countDoses,
  formatDateRange,
  includesDate,
  dosesOn,
  isDue,
  type DateRange,
  type Dose,
  type PlainDate,
} from '@medcabinet/domain';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { startTransition, useMemo, useState } from 'react';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { SegmentedControl } from '../../display/SegmentedControl/SegmentedControl.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { singleDay } from '../month/days.ts';
import { note } from '../month/month.css.ts';
import { MonthGrid, type DayLook } from '../month/MonthGrid.tsx';
import * as split from '../widget/split.css.ts';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';
import { WidgetFrame, type WidgetProps } from '../widget/WidgetFrame.tsx';
import { CourseList } from './CourseList.tsx';
import { coursesIn, formatRegimenWithTimes, placeCourse, type MedicineCourse, type PlacedCourse } from './courses.ts';
import type { DoseChange } from './DoseMark.tsx';
import * as styles from './MedicineCalendar.css.ts';

export interface MedicineCalendarProps extends WidgetProps {
  /** Without `colorIndex`, colours follow this order, so add a new course at the end. */
  courses: readonly MedicineCourse[];
  /** The chosen days. A single day is a range whose ends are equal. */
  value: DateRange;
  onChange: (value: DateRange) => void;
  /** The patient's own day. */
  today: PlainDate;
  /** `HH:mm` on the patient's own clock. Today's later doses are not yet due, and do not count as missed. */
  time?: string;
  /** Lets the doses of today and earlier days be marked and unmarked. */
  onDoseChange?: (change: DoseChange) => void;
}

const SELECTIONS = [
  { value: 'day', label: 'День' },
  { value: 'range', label: 'Период' },
] as const;

const MOST_DOTS = 8;

function namesOf(courses: readonly PlacedCourse[]): string {
  return courses.map(({ course }) => course.name).join(', ');
}

/** Today's doses may still be ahead, so only those of earlier days count as left unmarked. */
function describeMarks({ course, dates: { start } }: PlacedCourse, today: PlainDate): string {
  if (start > today) return 'Курс не начался';
  const { taken } = countDoses(course, { start, end: today });
  const past = countDoses(course, { start, end: addDays(today, -1) });
  return `Принято: ${taken}, не отмечено до сегодня: ${past.planned - past.taken}`;
}

function lookOfDay(placed: readonly PlacedCourse[], date: PlainDate, now: Dose): DayLook {
  const courses = coursesIn(placed, singleDay(date));
  const unmarked = courses.filter(({ course }) =>
    dosesOn(course, date).some((dose) => !dose.isTaken && isDue(dose, now)),
  );
  const marks =
    courses.length > MOST_DOTS ? (
      <span className={note}>×{courses.length}</span>
    ) : (
      <span className={styles.dots}>
        {courses.map((each) => (
          <span
            key={each.course.id}
            className={styles.dot}
            style={{ color: each.color }}
            data-unmarked={unmarked.includes(each) || undefined}
          />
        ))}
      </span>
    );
  return { description: namesOf(courses) + (unmarked.length > 0 ? `; не отмечено: ${namesOf(unmarked)}` : ''), marks };
}

export function MedicineCalendar({
  courses,
  value,
  onChange,
  today,
  time = '00:00',
  onDoseChange,
  headingLevel,
}: MedicineCalendarProps) {
  const [wanted, setWanted] = useState<'day' | 'range'>(value.start === value.end ? 'day' : 'range');
  const selects = value.start === value.end ? wanted : 'range';
  // A new grid opens at the chosen day, which a step may have taken into another month.
  const [steps, setSteps] = useState(0);
  const now = { date: today, time };
  const placed = useMemo(() => courses.map(placeCourse), [courses]);
  const chosen = coursesIn(placed, value);
  const days =
    value.start === today && value.end === today
      ? `сегодня, ${formatDateRange(value, today)}`
      : formatDateRange(value, today);
  const columns: ValueColumn<PlacedCourse>[] = [
    { title: 'Лекарство', cell: ({ course }) => <Text multiline>{course.name}</Text> },
    {
      title: 'Курс',
      cell: (row) =>
        row.dates.start <= row.dates.end ? (
          <>
            {formatDateRange(row.dates, today)}
            <Text size="small" tone="muted">
              {describeMarks(row, today)}
            </Text>
          </>
        ) : (
          '—'
        ),
    },
    {
      title: 'Приём',
      cell: ({ course }) => formatRegimenWithTimes(course),
    },
  ];
  function step(by: number) {
    onChange(singleDay(addDays(value.start, by)));
    setSteps(steps + 1);
  }
  function changeSelection(next: 'day' | 'range') {
    // The month is built anew, which is too slow to do within the tap.
    startTransition(() => setWanted(next));
    if (next === 'day') onChange(singleDay(includesDate(value, today) ? today : value.start));
  }
  return (
    <WidgetFrame
      title="Приём лекарств"
      summary={`${capitalize(days)}: ${namesOf(chosen) || 'приёмов нет'}.`}
      picture={{ name: 'Календарь', icon: CalendarDays }}
      headingLevel={headingLevel}
    >
      {(view) =>
        view === 'table' ? (
          <ValueTable caption="Все курсы лекарств" columns={columns} rows={placed} />
        ) : (
          <div className={split.columns}>
            {/* First, so that on a phone the day's doses need no scrolling past a month. */}
            <div className={split.side}>
              <Inline justify="between" wrap={false}>
                <Text size="lead" weight="bold" role="status">
                  {capitalize(days)}
                </Text>
                {selects === 'day' && (
                  <div className={styles.daySteps}>
                    <IconButton icon={ChevronLeft} label="Предыдущий день" onPress={() => step(-1)} />
                    <IconButton icon={ChevronRight} label="Следующий день" onPress={() => step(1)} />
                  </div>
                )}
              </Inline>
              <CourseList courses={chosen} range={value} now={now} onDoseChange={onDoseChange} />
            </div>
            <div className={split.main}>
              <SegmentedControl
                label="Что выбирать в календаре"
                options={SELECTIONS}
                value={selects}
                onChange={changeSelection}
              />
              <MonthGrid
                key={steps}
                label="Дни приёма"
                selects={selects}
                value={value}
                onChange={onChange}
                today={today}
                lookOf={(date) => lookOfDay(placed, date, now)}
              />
              <Text size="small" tone="muted">
                {selects === 'range'
                  ? 'Выберите первый день, затем последний.'
                  : 'Пустой кружок — в этот день приём не отмечен.'}
              </Text>
            </div>
          </div>
        )
      }
    </WidgetFrame>
  );
}
