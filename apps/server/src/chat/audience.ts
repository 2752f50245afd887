import { eq } from 'drizzle-orm';
import { canReach } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { tasks } from '../tasks/tables.ts';

interface ChatEvent {
  taskId: number;
}

const readAssignee = prepared((db, { taskId }: Slots<{ taskId: number }>) =>
  db.select({ id: tasks.specialistId }).from(tasks).where(eq(tasks.id, taskId)),
);

/** Every specialist who is online hears of every event, so they share one question about it. */
const assignees = new WeakMap<ChatEvent, ReturnType<typeof readAssignee>>();

async function isColleagues(db: Database, { accountId }: Caller, event: ChatEvent) {
  const reading = assignees.get(event) ?? readAssignee(db, { taskId: event.taskId });
  assignees.set(event, reading);
  return (await reading).some(({ id }) => id !== null && id !== accountId);
}

export async function isInAudience(db: Database, caller: Caller, event: ChatEvent): Promise<boolean> {
  if (caller.role === 'specialist' && (await isColleagues(db, caller, event))) return false;
  return canReach(db, caller, 'task', event.taskId);
}
