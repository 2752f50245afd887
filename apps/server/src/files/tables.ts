import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';

export const files = pgTable(
  'files',
  {
    id: generatedId(),
    accountId: accountReference().notNull(),
    /** Random, so that no name given by a user ever reaches the store. */
    key: text().notNull().unique(),
    name: text().notNull(),
    /** Found from the content, never taken from the upload. */
    mediaType: text().notNull(),
    size: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export type StoredFile = typeof files.$inferSelect;
