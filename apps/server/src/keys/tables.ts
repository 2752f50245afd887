import { pgTable, text } from 'drizzle-orm/pg-core';

export const signingKeys = pgTable('signing_keys', {
  purpose: text().primaryKey(),
  secret: text().notNull(),
});
