import { randomInt } from 'node:crypto';
import {
  ACTIVATION_CODE_LENGTH,
  addDays,
  dateInZone,
  instantInZone,
  MOSCOW_ZONE,
  type Instant,
} from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { found } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { tariffs } from '../tariffs/tables.ts';
import { cardClients, cards } from './tables.ts';

type CardRow = typeof cards.$inferSelect;

/** Nothing that reads as another character, Latin or Cyrillic: no 0, 1, 3, G, S or Z, and no A, B, C or their like. */
const CODE_ALPHABET = '246789DFJLNQRVW';

const randomNumber = () => String(randomInt(10 ** 11, 10 ** 12));

const randomCode = () =>
  Array.from({ length: ACTIVATION_CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

/** The last second of the Moscow day that is so many days ahead. */
export function endOfTerm(now: Instant, days: number): Instant {
  return instantInZone(addDays(dateInZone(now, MOSCOW_ZONE), days + 1), 0, MOSCOW_ZONE) - 1000;
}

/** Gives an unowned card its owner, and counts its term from the day of `termFrom`. */
export async function handOver(db: Database, unowned: CardRow, accountId: number, termFrom: Instant) {
  const expiresAt = unowned.durationDays === null ? unowned.expiresAt : endOfTerm(termFrom, unowned.durationDays);
  const card = onlyRow(await db.update(cards).set({ expiresAt }).where(eq(cards.id, unowned.id)).returning());
  const holding = onlyRow(await db.insert(cardClients).values({ accountId, cardId: card.id }).returning());
  return { ...card, cardClientId: holding.id };
}

/** Without an owner's account the card gets an activation code instead. Call it inside a transaction. */
export async function issueCard(
  db: Database,
  { tariffId, ownerId }: { tariffId: number; ownerId?: number },
  termFrom: Instant,
): Promise<CardRow & { cardClientId?: number }> {
  const [tariff] = await db.select().from(tariffs).where(eq(tariffs.id, tariffId));
  const { durationDays, consultationLimit, maxMembers, isSingleUse } = found(tariff);
  const terms = { tariffId, durationDays, maxMembers, isSingleUse, limit: isSingleUse ? 1 : consultationLimit };
  const activationCode = ownerId === undefined ? randomCode() : null;
  for (;;) {
    const [card] = await db
      .insert(cards)
      .values({ ...terms, activationCode, number: randomNumber() })
      .onConflictDoNothing({ target: cards.number })
      .returning();
    if (card) return ownerId === undefined ? card : handOver(db, card, ownerId, termFrom);
  }
}
