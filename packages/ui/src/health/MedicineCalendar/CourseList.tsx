import {
  countDoses,
  courseDayOf,
  dayCountOf,
  dosesOn,
  formatDateRange,
  NBSP,
  overlapOf,
  regimenOn,
  sumDoses,
  type DateRange,
  type PlainDate,
} from '@medcabinet/domain';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Adherence, describeAdherence } from './Adherence.tsx';
import { formatRegimen, type MedicineCourse, type PlacedCourse } from './courses.ts';
import { DoseMark, type Marking } from './DoseMark.tsx';
import * as styles from './MedicineCalendar.css.ts';

function DayDoses({ course, date, ...marking }: Marking & { course: MedicineCourse; date: PlainDate }) {
  const unsentTimes = new Set(course.unsent?.filter((dose) => dose.date === date).map(({ time }) => time));
  return (
    <>
      <Inline>
        {dosesOn(course, date).map((dose) => (
          <DoseMark key={dose.time} course={course} dose={dose} {...marking} />
        ))}
      </Inline>
      {unsentTimes.size > 0 && (
        <Text size="small" tone="warning" weight="medium" role="status">
          Пока не отправлено: {[...unsentTimes].sort().join(', ')}
        </Text>
      )}
      {course.failures
        ?.filter((failure) => failure.date === date)
        .map(({ message }, place) => (
          <div key={place} role="alert">
            <Text size="small" tone="danger" weight="medium">
              {message}
            </Text>
          </div>
        ))}
    </>
  );
}

export function CourseList({
  courses,
  range,
  ...marking
}: Marking & { courses: readonly PlacedCourse[]; range: DateRange }) {
  if (courses.length === 0) return <Text tone="muted">Приёмов нет</Text>;
  const { now, onDoseChange } = marking;
  const isOneDay = range.start === range.end;
  const due = sumDoses(courses.map(({ course }) => countDoses(course, range, now)));
  const all = sumDoses(courses.map(({ course }) => countDoses(course, range)));
  const firstTimeOf = ({ course }: PlacedCourse) => dosesOn(course, range.start)[0]?.time ?? '';
  const listed = isOneDay
    ? courses.toSorted((one, other) => firstTimeOf(one).localeCompare(firstTimeOf(other)))
    : courses;
  return (
    <>
      <Adherence due={due} ahead={all.planned - due.planned} />
      <Stack as="ul" aria-label="Лекарства">
        {listed.map(({ course, dates, color }) => {
          const place = isOneDay
            ? `день${NBSP}${courseDayOf(course, range.start)} из${NBSP}${dayCountOf(dates)}`
            : formatDateRange(dates, now.date);
          const regimen = regimenOn(course, (overlapOf(dates, range) ?? range).end);
          return (
            <li key={course.id} className={styles.course}>
              <span className={styles.swatch} style={{ background: color }} />
              <Stack gap={2}>
                <div>
                  <Text weight="strong">{course.name}</Text>
                  <Text size="small" tone="muted">
                    {[formatRegimen(regimen), place].filter(Boolean).join(`${NBSP}· `)}
                  </Text>
                </div>
                {isOneDay ? (
                  <DayDoses course={course} date={range.start} {...marking} />
                ) : (
                  <Text size="small">{describeAdherence(countDoses(course, range, now))}</Text>
                )}
              </Stack>
            </li>
          );
        })}
      </Stack>
      {isOneDay && onDoseChange && (
        <Text size="small" tone="muted">
          {range.start > now.date
            ? 'Отметить приём можно будет, когда этот день наступит.'
            : 'Нажмите на время, чтобы отметить приём или снять отметку.'}
        </Text>
      )}
    </>
  );
}
