import { and, eq } from 'drizzle-orm';
import { canReach, reachableTasks } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { tasks } from '../tasks/tables.ts';

type ChatEvent = {
  taskId: number;
  accountId: number;
};

/** No row for a task that is hidden from all staff. */
const readAssignee = prepared((db, { taskId, accountId }: Slots<ChatEvent>) =>
  db
    .select({ id: tasks.specialistId })
    .from(tasks)
    .where(and(eq(tasks.id, taskId), reachableTasks(db, { role: 'admin', accountId }))),
);

/** Every specialist who is online hears of every event, so they share one question about it. */
const assignees = new WeakMap<ChatEvent, ReturnType<typeof readAssignee>>();

/** What the access rule would say, without a query for each listener where the task's two sides settle it. */
export async function isInAudience(db: Database, caller: Caller, event: ChatEvent): Promise<boolean> {
  if (caller.role === 'patient') return caller.accountId === event.accountId;
  const reading = assignees.get(event) ?? readAssignee(db, event);
  assignees.set(event, reading);
  const [assignee] = await reading;
  if (!assignee) return false;
  if (caller.role === 'admin') return true;
  return assignee.id === null ? canReach(db, caller, 'task', event.taskId) : assignee.id === caller.accountId;
}
