import type { chatOperations, InputOf } from '@medcabinet/api/contract';
import { failureMessages, isTaskClosed } from '@medcabinet/domain';
import { and, eq, gt, isNull } from 'drizzle-orm';
import { because, Refusal } from '../calls/refusal.ts';
import type { Transaction } from '../events/transact.ts';
import { lockTask, setStatus } from '../tasks/task-changes.ts';
import { announceCall, changeCall } from './call-changes.ts';
import { videoCalls } from './tables.ts';

const HOUR_MS = 3_600_000;
const MAX_CALLS_PER_HOUR = 30;

const conflict = (message: string) => new Refusal(409, { message });

/** Gives the call's id. */
export async function startCall(
  transaction: Transaction,
  staffId: number,
  { chatId, seat, isRecorded }: InputOf<typeof chatOperations.startCall>,
): Promise<number> {
  const { db, now } = transaction;
  const task = await lockTask(transaction, chatId);
  if (isTaskClosed(task.status)) throw new Refusal(409, because('taskClosed'));
  if (task.kind !== 'consultation') throw conflict('Позвонить через кабинет можно только по консультации.');

  const [own] = await db
    .select()
    .from(videoCalls)
    .where(and(eq(videoCalls.staffId, staffId), isNull(videoCalls.endedAt)));
  if (own && own.taskId !== chatId) throw conflict('Вы уже участвуете в другом звонке. Сначала завершите его.');
  if (own) {
    if (own.staffSeat !== seat) await changeCall(transaction, own, { staffSeat: seat, staffSeenAt: now });
    return own.id;
  }

  const isRecent = and(eq(videoCalls.taskId, chatId), gt(videoCalls.createdAt, now - HOUR_MS));
  if ((await db.$count(videoCalls, isRecent)) >= MAX_CALLS_PER_HOUR) {
    throw new Refusal(429, { message: failureMessages.tooManyRequests });
  }
  const [call] = await db
    .insert(videoCalls)
    .values({
      taskId: chatId,
      patientId: task.accountId,
      staffId,
      staffSeat: seat,
      isRecorded,
      patientSeenAt: now,
      staffSeenAt: now,
      createdAt: now,
    })
    .onConflictDoNothing()
    .returning();
  if (!call) throw conflict('Пациент сейчас разговаривает с другим специалистом. Позвоните позже.');
  announceCall(transaction, call);
  if (task.status === 'new') await setStatus(transaction, task, 'inProcess');
  return call.id;
}
