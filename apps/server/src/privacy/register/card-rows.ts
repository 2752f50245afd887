import { and, eq, inArray, notExists, or } from 'drizzle-orm';
import { accounts } from '../../auth/tables.ts';
import { cardClients, cardMembers, cards } from '../../cards/tables.ts';
import type { Rows } from './entry.ts';

/** The members whom the account added to its cards, and the account itself on other people's. */
export const isOwnMember: Rows = ({ ownCardIds, memberIds }) =>
  or(inArray(cardMembers.cardId, ownCardIds), inArray(cardMembers.id, memberIds));

/** A member who has an account keeps their place. One who waits for this phone goes, or its next user would get it. */
export const isErasedMember: Rows = ({ db, ownCardIds, memberIds, contacts }) => {
  const isUnlinked = notExists(db.select().from(cardClients).where(eq(cardClients.memberId, cardMembers.id)));
  const hasNoAccount = notExists(db.select().from(accounts).where(eq(accounts.phone, cardMembers.phone)));
  return or(
    inArray(cardMembers.id, memberIds),
    and(isUnlinked, inArray(cardMembers.phone, contacts)),
    and(isUnlinked, hasNoAccount, inArray(cardMembers.cardId, ownCardIds)),
  );
};

/** A card stays for as long as somebody else holds it or has a consultation on it. */
export const isErasedCard: Rows = ({ db, ownCardIds }) =>
  and(
    inArray(cards.id, ownCardIds),
    notExists(db.select().from(cardClients).where(eq(cardClients.cardId, cards.id))),
    notExists(db.select().from(cardMembers).where(eq(cardMembers.cardId, cards.id))),
  );
