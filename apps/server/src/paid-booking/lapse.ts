import { and, eq, isNull, lte, type SQL } from 'drizzle-orm';
import { transact, type Transaction } from '../events/transact.ts';
import { cancel } from '../reschedule/cancel.ts';
import type { Services } from '../services.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { lockTask } from '../tasks/task-changes.ts';
import { isUnfinished } from './credit.ts';
import { endHold } from './hold.ts';
import { bills } from './tables.ts';

const KEPT_MS = 3 * 24 * 3_600_000;
const BATCH = 500;

const GIVEN_UP = 'Заявка отменена: запись не была завершена за три дня.';

async function forEachDue(
  services: Services,
  isDue: SQL | undefined,
  act: (transaction: Transaction, task: TaskRow) => Promise<void>,
) {
  const select = (db: Services['db'], only?: SQL) =>
    db
      .select({ id: tasks.id })
      .from(tasks)
      .innerJoin(bills, eq(bills.taskId, tasks.id))
      .where(and(isUnfinished, isDue, only))
      .limit(BATCH);
  for (const { id } of await select(services.db)) {
    await transact(services, async (transaction) => {
      const task = await lockTask(transaction, id);
      // It may have been paid for or held afresh since it was listed.
      if ((await select(transaction.db, eq(tasks.id, id))).length > 0) await act(transaction, task);
    });
  }
}

/** Frees the slots of tasks that were not paid for in time, and in the end cancels the tasks. */
export async function endLapsedHolds(services: Services): Promise<void> {
  const now = services.now();
  await forEachDue(services, lte(bills.heldUntil, now), endHold);
  await forEachDue(services, and(isNull(bills.heldUntil), lte(tasks.createdAt, now - KEPT_MS)), (transaction, task) =>
    cancel(transaction, task, { text: GIVEN_UP }),
  );
}
