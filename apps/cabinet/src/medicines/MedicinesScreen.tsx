import { dateInZone, timeInZone, type Course } from '@medcabinet/domain';
import { Button, EmptyState, IconAdd, MedicineCalendar, Text, useNow, WidgetBoundary } from '@medcabinet/ui';
import { Suspense, useEffect, useRef } from 'react';
import { lazyScreen } from '../app/lazy-screen.ts';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { RemindersNote } from '../reminders/RemindersNote.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useChosenDays } from './chosen-days.ts';
import { CourseSections } from './CourseSections.tsx';
import { useDoseMarks } from './dose-marks.ts';
import { DeleteCourseDialog, FinishCourseDialog } from './EndCourseDialogs.tsx';
import { LateDoses } from './LateDoses.tsx';
import { useOpenDialog } from './open-dialog.ts';
import { useCourses } from './queries.ts';

const CourseDialog = lazyScreen(async () => (await import('./CourseDialog.tsx')).CourseDialog);

export function MedicinesScreen() {
  const { timeZone, canWrite } = useDiary();
  const instant = useNow();
  const now = { date: dateInZone(instant, timeZone), time: timeInZone(instant, timeZone) };
  const query = useCourses();
  const courses: readonly Course[] = query.data ?? [];
  const [days, chooseDays] = useChosenDays(now.date);
  const { mark, show } = useDoseMarks(courses);
  const shown = courses.map(show);

  const { dialog, open, close } = useOpenDialog();
  const course = courses.find(({ id }) => id === dialog?.courseId);
  const action = canWrite && query.data && (course || dialog?.action === 'add') ? dialog?.action : undefined;
  useBackClosesDialog('medicine', action !== undefined, close);

  // The menu that opened a dialog goes with its card when the course is deleted or finished.
  const addRef = useRef<HTMLButtonElement>(null);
  const lastAction = useRef(action);
  useEffect(() => {
    const hasClosed = lastAction.current && !action;
    lastAction.current = action;
    if (!hasClosed) return undefined;
    const timer = setTimeout(
      () => document.activeElement === document.body && addRef.current?.focus({ preventScroll: true }),
    );
    return () => clearTimeout(timer);
  }, [action]);

  const add = canWrite && query.data && (
    <Button ref={addRef} icon={IconAdd} onPress={() => open('add')}>
      Добавить лекарство
    </Button>
  );

  return (
    <DiaryPage title="Лекарства" action={add}>
      <Loaded query={query} skeleton={<CardsSkeleton count={3} />} failureTitle="Не удалось загрузить лекарства">
        {() =>
          courses.length === 0 ? (
            <EmptyState drawing="calendar" title="Лекарств пока нет">
              {canWrite
                ? 'Добавьте то, что назначил врач. Календарь покажет, что и когда принимать, и запомнит, что уже принято.'
                : 'Когда владелец дневника добавит курс, он появится здесь.'}
            </EmptyState>
          ) : (
            <>
              {canWrite && <LateDoses courses={shown} now={now} onDoseChange={mark} />}
              <WidgetBoundary name="календарь приёмов" resetKey={courses}>
                <MedicineCalendar
                  courses={shown}
                  value={days}
                  onChange={chooseDays}
                  today={now.date}
                  time={now.time}
                  onDoseChange={canWrite ? mark : undefined}
                />
              </WidgetBoundary>
              {canWrite && <RemindersNote topic="dose" />}
              <CourseSections courses={courses} now={now} show={show} onAction={open} />
              <Text size="small" tone="muted">
                Дневник не проверяет дозы и сочетания лекарств. Как поступить с пропущенным приёмом, спросите у врача.
              </Text>
            </>
          )
        }
      </Loaded>
      <Suspense>
        {action === 'add' && <CourseDialog courses={courses} onClose={close} />}
        {action === 'change' && <CourseDialog courses={courses} stored={course} onClose={close} />}
        {action === 'repeat' && <CourseDialog courses={courses} model={course} onClose={close} />}
      </Suspense>
      {action === 'finish' && course && <FinishCourseDialog course={course} now={now} onClose={close} />}
      {action === 'delete' && course && <DeleteCourseDialog course={course} onClose={close} />}
    </DiaryPage>
  );
}
