import type { Sex } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant, nameColumns } from '../database/columns.ts';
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
    /** Null on a card that was issued straight to its owner. */
    activationCode: text(),
    /** The term that starts when the card gets its owner. */
    durationDays: integer(),
    /** Besides the owner. */
    maxMembers: integer().notNull().default(0),
    isSingleUse: boolean().notNull().default(false),
  },
  (table) => [check('cards_within_limit', sql`${table.used} <= ${table.limit}`)],
);

/** Someone whom the owner has added, as the owner described them. Odd ids, since an owner is listed by an even one. */
export const cardMembers = pgTable(
  'card_members',
  {
    id: generatedId({ startWith: 5001, increment: 2 }),
    cardId: integer()
      .notNull()
      .references(() => cards.id),
    ...nameColumns(),
    /** Null for one who is reached by the owner's phone. */
    phone: text(),
    email: text(),
    sex: text().$type<Sex>(),
    birthDate: date(),
    countryCode: text(),
  },
  (table) => [unique('card_members_one_per_phone').on(table.cardId, table.phone), index().on(table.phone)],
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
    isOwner: boolean().notNull().default(true),
    /** Null for the owner, and for a deleted member, whose row stays because their consultations refer to it. */
    memberId: integer().references(() => cardMembers.id, { onDelete: 'set null' }),
  },
  (table) => [
    unique('card_clients_once').on(table.accountId, table.cardId),
    index().on(table.cardId),
    index().on(table.memberId),
  ],
);
