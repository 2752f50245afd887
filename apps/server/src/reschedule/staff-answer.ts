import type { Instant } from '@medcabinet/domain';
import { and, eq, exists, gte, sql, type SQL } from 'drizzle-orm';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import { tasks } from '../tasks/tables.ts';
import { videoCalls } from '../video/tables.ts';

function isWrittenTo(db: Database, since: Instant = 0): SQL {
  const isReply = and(eq(messages.taskId, tasks.id), eq(messages.type, 'admin'), gte(messages.createdAt, since));
  return exists(db.select({ id: messages.id }).from(messages).where(isReply));
}

/** A condition on `tasks`: staff have written to the patient or spoken with them. A prompt or a missed call is neither. */
export function isAnswered(db: Database, since: Instant = 0): SQL {
  const isTalk = and(eq(videoCalls.taskId, tasks.id), gte(videoCalls.connectedAt, since));
  return sql`(${isWrittenTo(db, since)} or ${exists(db.select({ id: videoCalls.id }).from(videoCalls).where(isTalk))})`;
}

const holdsFor = async (db: Database, taskId: number, condition: SQL) =>
  (await db.$count(tasks, and(eq(tasks.id, taskId), condition))) > 0;

export const hasAnswer = (db: Database, taskId: number, since?: Instant) => holdsFor(db, taskId, isAnswered(db, since));

export const hasWrittenAnswer = (db: Database, taskId: number) => holdsFor(db, taskId, isWrittenTo(db));
