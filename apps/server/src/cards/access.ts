import { and, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { cardClients, cardMembers } from './tables.ts';

/** The condition on `cardClients` that finds what an account owns or is still a member of. */
export function isHeldBy(accountId: number): SQL | undefined {
  return and(eq(cardClients.accountId, accountId), or(eq(cardClients.isOwner, true), isNotNull(cardClients.memberId)));
}

export const countReachableCards: CountReachable = (db, { accountId }, id) =>
  db.$count(cardClients, and(eq(cardClients.id, id), isHeldBy(accountId)));

/** Only a card's owner reaches its members. */
export const countReachableMembers: CountReachable = (db, { accountId }, id) => {
  const isOwned = and(eq(cardClients.accountId, accountId), eq(cardClients.isOwner, true));
  const owned = db.select({ id: cardClients.cardId }).from(cardClients).where(isOwned);
  return db.$count(cardMembers, and(eq(cardMembers.id, id), inArray(cardMembers.cardId, owned)));
};
