import type { HealthModule } from '@medcabinet/domain';
import { and, eq, lt } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import type { Database } from '../database/database.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { persons } from '../profile/tables.ts';
import { diaryWrites } from './tables.ts';

/** A phone's outbox may repeat a write after weeks without a network. */
const REPEATS_KNOWN_FOR_MS = 90 * 86_400_000;

interface DiaryWrite {
  clientId: number;
  /** Left out when the write may change what any module shows. */
  module?: HealthModule;
}

/** Until the transaction ends, other writes to the person's diary wait. */
export async function lockDiary(db: Database, personId: number): Promise<void> {
  await db.select({ id: persons.id }).from(persons).where(eq(persons.id, personId)).for('no key update');
}

/**
 * The transaction of every write to a diary. One person's writes take turns, a repeat gets the first reply, and open
 * tabs are told. The key is the call's: a socket event's `uniqueId` with its input, or the `Idempotency-Key` header.
 */
export function writeDiary<Reply>(
  call: Call,
  { clientId: personId, module }: DiaryWrite,
  work: (transaction: Transaction) => Promise<Reply>,
): Promise<Reply> {
  const key = call.settings.hasExtensions ? call.idempotencyKey : undefined;
  return transact(call, async (transaction) => {
    const { db, now, announce } = transaction;
    const ofPerson = eq(diaryWrites.personId, personId);
    await lockDiary(db, personId);
    const [earlier] = key
      ? await db
          .select()
          .from(diaryWrites)
          .where(and(ofPerson, eq(diaryWrites.key, key)))
      : [];
    if (earlier) return earlier.outcome.reply as Reply;

    const reply = await work(transaction);
    if (key) {
      await db.delete(diaryWrites).where(and(ofPerson, lt(diaryWrites.writtenAt, now - REPEATS_KNOWN_FOR_MS)));
      await db.insert(diaryWrites).values({ personId, key, outcome: { reply }, writtenAt: now });
    }
    announce({ topic: 'diary', personId, module });
    return reply;
  });
}
