import {
  countDoses,
  courseDayOf,
  dayCountOf,
  formatCount,
  formatDateRange,
  NBSP,
  type DateRange,
  type Dose,
  type PlainDate,
} from '@medcabinet/domain';
import { Circle, CircleCheck, Clock } from 'lucide-react';
import { Button } from 'react-aria-components';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import type { MedicineCourse, PlacedCourse } from './courses.ts';
import * as styles from './MedicineCalendar.css.ts';

export interface DoseChange extends Dose {
  courseId: string;
  isTaken: boolean;
}

interface Marking {
  today: PlainDate;
  onDoseChange?: (change: DoseChange) => void;
}

function DoseMark({ course, date, time, today, onDoseChange }: Marking & Dose & { course: MedicineCourse }) {
  const isThis = (dose: Dose) => dose.date === date && dose.time === time;
  const isTaken = course.taken?.some(isThis) ?? false;
  const isPending = course.pending?.some(isThis);
  const look = { className: styles.dose, 'data-taken': isTaken || undefined };
  if (!onDoseChange || date > today) {
    return (
      <span {...look}>
        <Icon glyph={isTaken ? CircleCheck : Clock} label={isTaken ? 'Принято' : 'Не отмечено'} />
        {time}
      </span>
    );
  }
  return (
    <Button
      {...look}
      aria-pressed={isTaken}
      isPending={isPending}
      onPress={() => onDoseChange({ courseId: course.id, date, time, isTaken: !isTaken })}
    >
      {isPending ? <Spinner /> : <Icon glyph={isTaken ? CircleCheck : Circle} />}
      {time}
      <VisuallyHidden>, {course.name}: принято</VisuallyHidden>
    </Button>
  );
}

export function formatRegimen({ portion, times }: MedicineCourse): string {
  return [portion, times.length > 0 && `${formatCount(times.length, ['раз', 'раза', 'раз'])} в${NBSP}день`]
    .filter(Boolean)
    .join(', ');
}

export function CourseList({
  courses,
  range,
  ...marking
}: Marking & { courses: readonly PlacedCourse[]; range: DateRange }) {
  if (courses.length === 0) return <Text tone="muted">Приёмов нет</Text>;
  const isOneDay = range.start === range.end;
  return (
    <Stack as="ul" aria-label="Лекарства">
      {courses.map(({ course, dates, color }) => {
        const { planned, taken } = countDoses(course, range);
        const place = isOneDay
          ? `день ${courseDayOf(course, range.start)} из${NBSP}${dayCountOf(dates)}`
          : formatDateRange(dates, marking.today);
        return (
          <li key={course.id} className={styles.course}>
            <span className={styles.swatch} style={{ background: color }} />
            <Stack gap={2}>
              <div>
                <Text weight="strong">{course.name}</Text>
                <Text size="small" tone="muted">
                  {[formatRegimen(course), place].filter(Boolean).join(`${NBSP}· `)}
                </Text>
              </div>
              {isOneDay ? (
                <Inline>
                  {course.times.toSorted().map((time) => (
                    <DoseMark key={time} course={course} date={range.start} time={time} {...marking} />
                  ))}
                </Inline>
              ) : (
                <Text size="small">{`Отмечено приёмов за эти дни: ${taken} из${NBSP}${planned}`}</Text>
              )}
            </Stack>
          </li>
        );
      })}
    </Stack>
  );
}
