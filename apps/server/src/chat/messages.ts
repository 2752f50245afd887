import type { chatOperations, ReplyOf } from '@medcabinet/api/contract';
import { formatShortName } from '@medcabinet/domain';
import { desc, eq, sql, type SQL } from 'drizzle-orm';
import { toSeconds } from '../calls/wire-values.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { staff } from '../desk/tables.ts';
import type { ChatChange } from '../events/event-bus.ts';
import type { Transaction } from '../events/transact.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { sides } from './sides.ts';
import { messages } from './tables.ts';

type WireMessage = ReplyOf<typeof chatOperations.sendMessage>;

export function announceChange({ announce }: Transaction, task: TaskRow, change: ChatChange): void {
  announce({ topic: 'chat', taskId: task.id, accountId: task.accountId, change });
}

/** The task must be new or locked: a chat's messages then commit in the order of their ids, and a reader skips none. */
export async function postMessage(
  transaction: Transaction,
  task: TaskRow,
  message: Pick<typeof messages.$inferInsert, 'type' | 'text' | 'authorId' | 'code'>,
): Promise<number> {
  const { db, now } = transaction;
  const { id } = onlyRow(
    await db
      .insert(messages)
      .values({ ...message, taskId: task.id, createdAt: now })
      .returning({ id: messages.id }),
  );
  announceChange(transaction, task, { kind: 'message', messageId: id });
  return id;
}

/** Newest first. */
export async function readMessages(db: Database, where: SQL | undefined, limit: number): Promise<WireMessage[]> {
  const rows = await db
    .select({
      message: messages,
      marks: { patientReadId: tasks.patientReadId, staffReadId: tasks.staffReadId },
      firstName: sql<string>`coalesce(${staff.firstName}, ${persons.firstName}, '')`,
      lastName: sql<string>`coalesce(${staff.lastName}, ${persons.lastName}, '')`,
    })
    .from(messages)
    .innerJoin(tasks, eq(tasks.id, messages.taskId))
    .leftJoin(staff, eq(staff.id, messages.authorId))
    .leftJoin(persons, isHolderOf(messages.authorId))
    .where(where)
    .orderBy(desc(messages.id))
    .limit(limit);
  return rows.map(({ message: { id, taskId, type, text, code, createdAt }, marks, ...author }) => ({
    id,
    chatId: taskId,
    type,
    text,
    user: type === 'auto' ? null : { name: formatShortName(author) },
    code,
    createdAt: toSeconds(createdAt),
    isRead: type === 'auto' || id <= marks[sides[sides[type].other].readMark],
  }));
}

export async function readMessage(db: Database, id: number): Promise<WireMessage> {
  return onlyRow(await readMessages(db, eq(messages.id, id), 1));
}
