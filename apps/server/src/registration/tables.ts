import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';

/** What a patient agreed to, as the cabinet showed it. */
export const consents = pgTable(
  'consents',
  {
    id: generatedId(),
    accountId: accountReference().notNull(),
    documentsVersion: text().notNull(),
    documentTitles: jsonb().$type<string[]>().notNull(),
    givenAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);
