import { isCardUsable, type CardId, type Instant, type ServiceCard } from '@medcabinet/domain';
import { and, eq, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import { clinicServices } from '../booking/tables.ts';
import { because, found, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { tariffs, tariffServices } from '../tariffs/tables.ts';
import { isHeldBy } from './access.ts';
import { linkMemberships } from './link-memberships.ts';
import { cardClients, cards } from './tables.ts';

export interface HeldCard {
  cardClientId: number;
  isOwner: boolean;
  memberId: number | null;
  card: typeof cards.$inferSelect;
  tariff: typeof tariffs.$inferSelect;
}

/** Also takes up any membership that waits for the account's phone. */
export async function heldCards(db: Database, accountId: number): Promise<HeldCard[]> {
  await linkMemberships(db, accountId);
  const { id, isOwner, memberId } = cardClients;
  return db
    .select({ cardClientId: id, isOwner, memberId, card: cards, tariff: tariffs })
    .from(cardClients)
    .innerJoin(cards, eq(cards.id, cardClients.cardId))
    .innerJoin(tariffs, eq(tariffs.id, cards.tariffId))
    .where(isHeldBy(accountId))
    .orderBy(cardClients.id);
}

export async function heldCard(db: Database, accountId: number, cardClientId: number): Promise<HeldCard> {
  return found((await heldCards(db, accountId)).find((held) => held.cardClientId === cardClientId));
}

export function toServiceCard({ cardClientId, card, tariff }: HeldCard): ServiceCard {
  const [limit, expiresAt] = [card.limit ?? undefined, card.expiresAt ?? undefined];
  return { ...card, id: cardClientId as CardId, tariffName: tariff.name, limit, expiresAt };
}

export const isUsable = (held: HeldCard, now: Instant) => isCardUsable(toServiceCard(held), now);

export async function coveredServices(db: Database, cardClientId: number) {
  const rows = await db
    .select({ service: clinicServices })
    .from(cardClients)
    .innerJoin(cards, eq(cards.id, cardClients.cardId))
    .innerJoin(tariffServices, eq(tariffServices.tariffId, cards.tariffId))
    .innerJoin(clinicServices, eq(clinicServices.id, tariffServices.serviceId))
    .where(eq(cardClients.id, cardClientId))
    .orderBy(clinicServices.id);
  return rows.map(({ service }) => service);
}

/** One statement checks and spends, so two bookings cannot share the last consultation. */
export async function spendConsultation(db: Database, cardId: number): Promise<void> {
  const [spent] = await db
    .update(cards)
    .set({ used: sql`${cards.used} + 1` })
    .where(and(eq(cards.id, cardId), or(isNull(cards.limit), lt(cards.used, cards.limit))))
    .returning();
  if (!spent) throw new Refusal(409, because('cardUsedUp'));
}

export async function returnConsultation(db: Database, cardClientId: number): Promise<void> {
  const held = db.select({ id: cardClients.cardId }).from(cardClients).where(eq(cardClients.id, cardClientId));
  await db
    .update(cards)
    .set({ used: sql`greatest(${cards.used} - 1, 0)` })
    .where(inArray(cards.id, held));
}
