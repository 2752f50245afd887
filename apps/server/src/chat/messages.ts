import type { chatOperations, ReplyOf } from '@medcabinet/api/contract';
import { formatShortName, type MessagePayload } from '@medcabinet/domain';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { toSeconds } from '../calls/wire-values.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { staff } from '../desk/tables.ts';
import type { ChatChange } from '../events/event-bus.ts';
import type { Transaction } from '../events/transact.ts';
import { uploads } from '../files/tables.ts';
import { filesOfMessages } from '../files/wire.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { tellOfMessage } from '../reminders/news.ts';
import type { Services } from '../services.ts';
import { tasks, type TaskRow } from '../tasks/tables.ts';
import { toWirePayload } from './payload.ts';
import { sides } from './sides.ts';
import { messages } from './tables.ts';

type WireMessage = ReplyOf<typeof chatOperations.sendMessage>;

type Reader = Pick<Services, 'db' | 'now' | 'settings'>;

export function announceChange({ announce }: Transaction, task: TaskRow, change: ChatChange): void {
  announce({ topic: 'chat', taskId: task.id, accountId: task.accountId, change });
}

/** The task must be new or locked: a chat's messages then commit in the order of their ids, and a reader skips none. */
export async function postMessage(
  transaction: Transaction,
  task: TaskRow,
  message: Pick<typeof messages.$inferInsert, 'type' | 'text' | 'authorId' | 'code' | 'payload'>,
): Promise<number> {
  const { db, now } = transaction;
  const { id } = onlyRow(
    await db
      .insert(messages)
      .values({ ...message, taskId: task.id, createdAt: now })
      .returning({ id: messages.id }),
  );
  announceChange(transaction, task, { kind: 'message', messageId: id });
  if (message.authorId && message.authorId !== task.accountId) await tellOfMessage(transaction, task, id);
  return id;
}

/** Open chats are sent the message again, and show it in place of the one they have. */
export async function changePayload(
  transaction: Transaction,
  task: TaskRow,
  messageId: number,
  payload: MessagePayload,
): Promise<void> {
  await transaction.db
    .update(messages)
    .set({ payload })
    .where(and(eq(messages.id, messageId), eq(messages.taskId, task.id)));
  announceChange(transaction, task, { kind: 'message', messageId });
}

const selectMessages = (db: Database, where: SQL | undefined) =>
  db
    .select({
      message: messages,
      hasFiles: sql<boolean>`exists (select from ${uploads} where ${eq(uploads.messageId, messages.id)})`,
      marks: { patientReadId: tasks.patientReadId, staffReadId: tasks.staffReadId },
      firstName: sql<string>`coalesce(${staff.firstName}, ${persons.firstName}, '')`,
      lastName: sql<string>`coalesce(${staff.lastName}, ${persons.lastName}, '')`,
    })
    .from(messages)
    .innerJoin(tasks, eq(tasks.id, messages.taskId))
    .leftJoin(staff, eq(staff.id, messages.authorId))
    .leftJoin(persons, isHolderOf(messages.authorId))
    .where(where);

const selectMessage = prepared((db, { id }: Slots<{ id: number }>) => selectMessages(db, eq(messages.id, id)));

async function toWire(reader: Reader, rows: Awaited<ReturnType<typeof selectMessage>>): Promise<WireMessage[]> {
  const filesOf = await filesOfMessages(
    reader,
    rows.filter(({ hasFiles }) => hasFiles).map(({ message }) => message.id),
  );
  return rows.map(({ message: { id, taskId, type, text, code, payload, createdAt }, marks, firstName, lastName }) => ({
    id,
    chatId: taskId,
    type,
    text,
    user: type === 'auto' ? null : { name: formatShortName({ firstName, lastName }) },
    code,
    files: filesOf(id),
    additionalPayload: payload && JSON.stringify(toWirePayload(payload)),
    createdAt: toSeconds(createdAt),
    isRead: type === 'auto' || id <= marks[sides[sides[type].other].readMark],
  }));
}

/** Newest first. */
export async function readMessages(reader: Reader, where: SQL | undefined, limit: number): Promise<WireMessage[]> {
  return toWire(reader, await selectMessages(reader.db, where).orderBy(desc(messages.id)).limit(limit));
}

export async function readMessage(reader: Reader, id: number): Promise<WireMessage> {
  return onlyRow(await toWire(reader, await selectMessage(reader.db, { id })));
}
