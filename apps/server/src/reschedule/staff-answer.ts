import type { Instant } from '@medcabinet/domain';
import { and, eq, exists, gte, type SQL } from 'drizzle-orm';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import { tasks } from '../tasks/tables.ts';

/** A condition on `tasks`: staff have written to the patient. A prompt or an unanswered call is not an answer. */
export function isAnswered(db: Database, since: Instant = 0): SQL {
  const isReply = and(eq(messages.taskId, tasks.id), eq(messages.type, 'admin'), gte(messages.createdAt, since));
  return exists(db.select({ id: messages.id }).from(messages).where(isReply));
}

export async function hasAnswer(db: Database, taskId: number, since?: Instant): Promise<boolean> {
  return (await db.$count(tasks, and(eq(tasks.id, taskId), isAnswered(db, since)))) > 0;
}
