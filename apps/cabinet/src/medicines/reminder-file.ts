import { remindersOf, toDailyCalendarFile, type Course, type Dose } from '@medcabinet/domain';
import { addressOf } from '../app/address-of.ts';
import { saveFile } from '../app/save-file.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';

/** Gives the function that saves the reminders of some courses, or nothing when no dose of theirs is ahead. */
export function useReminderFile(now: Dose) {
  const { person } = useDiary();
  const source = { personName: person.name, url: addressOf(diaryPaths.medicines), host: location.hostname };
  return (courses: readonly Course[]) => {
    const events = courses.flatMap((course) => remindersOf(course, now, source));
    if (events.length === 0) return undefined;
    return () => saveFile('medicines.ics', toDailyCalendarFile(events, Date.now()), 'text/calendar;charset=utf-8');
  };
}
