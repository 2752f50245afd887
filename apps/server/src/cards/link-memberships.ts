import { and, eq, inArray, notExists, or } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { Database } from '../database/database.ts';
import { isHeldBy } from './access.ts';
import { cardClients, cardMembers } from './tables.ts';

function waitingFor(db: Database, accountId: number) {
  const phone = db.select({ phone: accounts.phone }).from(accounts).where(eq(accounts.id, accountId));
  const holdsAlready = and(eq(cardClients.cardId, cardMembers.cardId), isHeldBy(accountId));
  const taken = db
    .select()
    .from(cardClients)
    .where(or(eq(cardClients.memberId, cardMembers.id), holdsAlready));
  return db
    .select({ memberId: cardMembers.id, cardId: cardMembers.cardId })
    .from(cardMembers)
    .where(and(inArray(cardMembers.phone, phone), notExists(taken)));
}

/**
 * Gives an account the cards whose owners named its phone, however and whenever it got that phone. From then on the
 * membership follows the account, so it neither goes with a changed number nor passes to the number's next user.
 */
export async function linkMemberships(database: Database, accountId: number): Promise<void> {
  if ((await waitingFor(database, accountId)).length === 0) return;
  await database.transaction(async (db) => {
    // The lock keeps a member from being deleted half-way.
    for (const { memberId, cardId } of await waitingFor(db, accountId).for('key share')) {
      await db
        .insert(cardClients)
        .values({ accountId, cardId, memberId, isOwner: false })
        .onConflictDoUpdate({ target: [cardClients.accountId, cardClients.cardId], set: { memberId } });
    }
  });
}
