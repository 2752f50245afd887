import { and, eq, lte, not } from 'drizzle-orm';
import { transact, type Transaction } from '../events/transact.ts';
import { cancel } from '../reschedule/cancel.ts';
import { isAnswered } from '../reschedule/staff-answer.ts';
import type { Services } from '../services.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { lockTask } from '../tasks/task-changes.ts';

/** Long enough for a doctor who is merely running late. */
const GRACE_MS = 2 * 3_600_000;
const BATCH = 500;

const NO_SHOW_TEXT = 'Простите, врач не смог выйти на связь в назначенное время. Консультация отменена.';

export function cancelAsNoShow(transaction: Transaction, task: TaskRow): Promise<void> {
  return cancel(transaction, task, { text: NO_SHOW_TEXT, authorId: task.specialistId });
}

/** Any message, prompt or call of the staff's takes a task out of `new`, so one that is still there was forgotten. */
export async function returnUnattended(services: Services): Promise<void> {
  const isUnattended = and(
    eq(tasks.kind, 'consultation'),
    eq(tasks.status, 'new'),
    lte(tasks.startsAt, services.now() - GRACE_MS),
    not(isAnswered(services.db)),
  );
  const due = await services.db.select({ id: tasks.id }).from(tasks).where(isUnattended).limit(BATCH);
  for (const { id } of due) {
    await transact(services, async (transaction) => {
      const task = await lockTask(transaction, id);
      // The doctor or the patient may have come to it since it was listed.
      const isStillDue = (await transaction.db.$count(tasks, and(eq(tasks.id, id), isUnattended))) > 0;
      if (isStillDue) await cancelAsNoShow(transaction, task);
    });
  }
}
