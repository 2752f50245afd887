import { isCardUsable, type CardId, type Instant } from '@medcabinet/domain';
import { and, eq, isNull, lt, or, sql } from 'drizzle-orm';
import { clinicServices } from '../booking/tables.ts';
import { because, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { tariffs, tariffServices } from '../tariffs/tables.ts';
import { cardClients, cards } from './tables.ts';

export interface HeldCard {
  cardClientId: number;
  card: typeof cards.$inferSelect;
  tariff: typeof tariffs.$inferSelect;
}

export function heldCards(db: Database, accountId: number): Promise<HeldCard[]> {
  return db
    .select({ cardClientId: cardClients.id, card: cards, tariff: tariffs })
    .from(cardClients)
    .innerJoin(cards, eq(cards.id, cardClients.cardId))
    .innerJoin(tariffs, eq(tariffs.id, cards.tariffId))
    .where(eq(cardClients.accountId, accountId))
    .orderBy(cardClients.id);
}

export function isUsable({ cardClientId, card, tariff }: HeldCard, now: Instant): boolean {
  const [limit, expiresAt] = [card.limit ?? undefined, card.expiresAt ?? undefined];
  return isCardUsable({ ...card, id: cardClientId as CardId, tariffName: tariff.name, limit, expiresAt }, now);
}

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
