import { pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference, sessions } from '../auth/tables.ts';
import { instant } from '../database/columns.ts';

/** A link goes with the session that made it, so whoever is signed out leaves no way back in. */
export const signInLinks = pgTable('sign_in_links', {
  sessionHash: text()
    .primaryKey()
    .references(() => sessions.tokenHash, { onDelete: 'cascade' }),
  tokenHash: text().notNull().unique(),
  expiresAt: instant().notNull(),
});

/** Earned by a right restore code, and spent on one new password. */
export const restoreTokens = pgTable('restore_tokens', {
  accountId: accountReference().primaryKey(),
  /** The phone or address that the code went to. */
  recipient: text().notNull(),
  tokenHash: text().notNull(),
  expiresAt: instant().notNull(),
});
