import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { tariffs } from '../tariffs/tables.ts';

export const cards = pgTable(
  'cards',
  {
    id: generatedId({ startWith: 1, increment: 2 }),
    number: text().notNull().unique(),
    tariffId: integer()
      .notNull()
      .references(() => tariffs.id),
    status: text().$type<'active' | 'blocked'>().notNull().default('active'),
    expiresAt: instant(),
    /** Null on a card with no limit. */
    limit: integer(),
    used: integer().notNull().default(0),
  },
  (table) => [check('cards_within_limit', sql`${table.used} <= ${table.limit}`)],
);

/** A card as one account holds it. These ids are even and those of cards odd, so a mix-up never finds a row. */
export const cardClients = pgTable(
  'card_clients',
  {
    id: generatedId({ startWith: 102, increment: 2 }),
    accountId: accountReference().notNull(),
    cardId: integer()
      .notNull()
      .references(() => cards.id),
  },
  (table) => [unique('card_clients_once').on(table.accountId, table.cardId)],
);
