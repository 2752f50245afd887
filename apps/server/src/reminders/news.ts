import type { Instant } from '@medcabinet/domain';
import { and, eq, isNotNull } from 'drizzle-orm';
import { onlyRow, type Database } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import { persons } from '../profile/tables.ts';
import type { TaskRow } from '../tasks/tables.ts';
import { settingsOf } from './stored-settings.ts';
import { notices, type Subject } from './tables.ts';
import { MESSAGE_DELAY_MS, NEWS_LIFETIME_MS, RESULT_DELAY_MS } from './timing.ts';

const after = (now: Instant, delayMs: number) =>
  ({ urgency: 'canWait', dueAt: now + delayMs, expiresAt: now + NEWS_LIFETIME_MS }) as const;

/** Messages that follow the same read mark share a key, so a burst is one notice until the patient reads it. */
export async function tellOfMessage({ db, now }: Transaction, task: TaskRow, messageId: number): Promise<void> {
  const { id: taskId, accountId, patientReadId } = task;
  const subject: Subject = { about: 'message', taskId, messageId };
  const names = { key: `chat:${taskId}:${patientReadId}`, batch: `chat:${taskId}` };
  await db
    .insert(notices)
    .values({ accountId, topic: 'reply', subject, ...names, ...after(now, MESSAGE_DELAY_MS) })
    .onConflictDoUpdate({ target: [notices.accountId, notices.key], set: { subject } });
}

/** It takes the place of a waiting notice about the same chat, unless the patient wants none of results. */
export async function tellOfConclusion({ db, now }: Transaction, task: TaskRow, messageId: number): Promise<void> {
  const { id: taskId, accountId } = task;
  if ((await settingsOf(db, accountId)).result === 'off') return;
  await db
    .delete(notices)
    .where(and(eq(notices.accountId, accountId), eq(notices.batch, `chat:${taskId}`), isNotNull(notices.dueAt)));
  const subject: Subject = { about: 'conclusion', taskId, messageId };
  await db
    .insert(notices)
    .values({ accountId, topic: 'result', subject, key: `conclusion:${messageId}`, ...after(now, MESSAGE_DELAY_MS) });
}

const resultKey = ({ about, id }: Extract<Subject, { id: number }>, revision = 0) => `${about}:${id}:${revision}`;

/** The reader has the result on the screen. An observer's look changes nothing, since the notice is not theirs. */
export async function dropLabNotice(db: Database, readerId: number, id: number): Promise<void> {
  const isOfReport = eq(notices.key, resultKey({ about: 'labReport', id }));
  await db.delete(notices).where(and(eq(notices.accountId, readerId), isOfReport, isNotNull(notices.dueAt)));
}

/** `revision` tells one correction of a study from the next. */
export async function tellOfResult(
  { db, now }: Transaction,
  personId: number,
  subject: Extract<Subject, { id: number }>,
  revision = 0,
): Promise<void> {
  const { accountId } = onlyRow(await db.select().from(persons).where(eq(persons.id, personId)));
  const key = resultKey(subject, revision);
  const batch = subject.about === 'correction' ? 'correction' : 'result';
  await db
    .insert(notices)
    .values({ accountId, topic: 'result', subject, key, batch, ...after(now, RESULT_DELAY_MS) })
    .onConflictDoNothing();
}
