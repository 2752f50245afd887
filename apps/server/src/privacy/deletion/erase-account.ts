import { and, desc, eq, inArray, or } from 'drizzle-orm';
import { endAllSessions } from '../../auth/sessions.ts';
import { accounts } from '../../auth/tables.ts';
import { returnConsultation } from '../../cards/held-cards.ts';
import { cardMembers, cards } from '../../cards/tables.ts';
import type { Transaction } from '../../events/transact.ts';
import { files } from '../../files/tables.ts';
import { enqueue } from '../../jobs/job.ts';
import { liveGrants } from '../../observers/grants.ts';
import { grants } from '../../observers/tables.ts';
import { payments } from '../../payments/tables.ts';
import { persons } from '../../profile/tables.ts';
import { promotionUses } from '../../tariffs/tables.ts';
import { tasks } from '../../tasks/tables.ts';
import { readOwner, type Owner } from '../register/owner.ts';
import { ownFiles, register } from '../register/register.ts';
import { doomedFiles, keptPayments } from '../tables.ts';
import { removeDoomedFilesJob } from './doomed-files.ts';
import { openConsultations, unspentMoney } from './outlook.ts';
import { hasAnswer } from '../../reschedule/staff-answer.ts';

async function keepBooks({ db, accountId }: Owner) {
  let left = await unspentMoney(db, accountId);
  const own = await db.select().from(payments).where(eq(payments.accountId, accountId)).orderBy(desc(payments.id));
  for (const { id, providerPaymentId, taskId, status, amount, createdAt, endedAt } of own) {
    const purchase = taskId === null ? 'card' : 'consultation';
    // The oldest money is spent first, so what is left belongs to the newest payments.
    const unspent = purchase === 'consultation' && status === 'paid' ? Math.min(left, amount) : 0;
    left -= unspent;
    await db
      .insert(keptPayments)
      .values({ id, providerPaymentId, purchase, status, amount, unspent, createdAt, endedAt });
  }
  await db.update(promotionUses).set({ accountId: null }).where(eq(promotionUses.accountId, accountId));
}

/** Leaves the cards that other people go on using as those people would want them. */
async function releaseCards({ db, accountId, ownCardIds, contacts }: Owner) {
  for (const { id, cardClientId, price } of await openConsultations(db, accountId)) {
    if (cardClientId !== null && price === null && !(await hasAnswer(db, id)))
      await returnConsultation(db, cardClientId);
  }
  // With no owner, a card could be activated again by whoever finds its code.
  await db.update(cards).set({ activationCode: null }).where(inArray(cards.id, ownCardIds));
  await db
    .update(cardMembers)
    .set({ email: null })
    .where(and(inArray(cardMembers.cardId, ownCardIds), inArray(cardMembers.email, contacts)));
}

async function tellOtherSides({ db, now, announce }: Transaction, accountId: number) {
  const shared = await liveGrants(db, now, or(eq(persons.accountId, accountId), eq(grants.observerId, accountId)));
  for (const other of new Set(shared.flatMap(({ grant, person }) => [grant.observerId, person.accountId]))) {
    if (other !== null && other !== accountId) announce({ topic: 'grants', accountId: other });
  }
}

/** All of the database's part is this one transaction. The files' content follows in a job that outlives a crash. */
export async function eraseAccount(transaction: Transaction, accountId: number): Promise<void> {
  const { db } = transaction;
  // A write that is under way either ends before these locks are given, or finds that its row has nothing to refer to.
  await db.select({ id: accounts.id }).from(accounts).where(eq(accounts.id, accountId)).for('update');
  for (const table of [persons, tasks, payments]) {
    await db.select({ id: table.id }).from(table).where(eq(table.accountId, accountId)).for('update');
  }

  const owner = await readOwner(db, accountId);
  await keepBooks(owner);
  await releaseCards(owner);
  await tellOtherSides(transaction, accountId);
  await endAllSessions(transaction, accountId);
  await db.insert(doomedFiles).select(db.select({ key: files.key }).from(files).where(ownFiles(owner)));
  await enqueue(transaction, removeDoomedFilesJob, {});

  for (const entry of register) if (entry.fate === 'erased') await db.delete(entry.table).where(entry.rows(owner));
}
