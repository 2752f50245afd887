import type { Instant } from '../time/zones.ts';
import { isTaskClosed, isTaskUnfinished, type Task } from './task.ts';

/** A patient who comes a little late still finds the appointment on top. */
const STAYS_MS = 30 * 60_000;

/** The open consultation that is under way or starts soonest. */
export function nextAppointment(tasks: readonly Task[], now: Instant): (Task & { startsAt: Instant }) | undefined {
  return tasks
    .filter(({ kind, status }) => kind === 'consultation' && !isTaskClosed(status) && !isTaskUnfinished(status))
    .flatMap(({ startsAt, ...task }) =>
      startsAt !== undefined && startsAt + STAYS_MS > now ? [{ ...task, startsAt }] : [],
    )
    .sort((a, b) => a.startsAt - b.startsAt)[0];
}
