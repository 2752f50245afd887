import type { Role } from '@medcabinet/api/contract';
import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { generatedId, instant } from '../database/columns.ts';

export const accounts = pgTable('accounts', {
  id: generatedId(),
  role: text().$type<Role>().notNull(),
  /** International digits with no plus. */
  phone: text().unique(),
  /** In lower case. */
  email: text().unique(),
  passwordHash: text(),
  createdAt: instant().notNull(),
});

export const accountReference = () => integer().references(() => accounts.id);

export const sessions = pgTable(
  'sessions',
  {
    tokenHash: text().primaryKey(),
    /** What the list of devices calls it, since the hash never leaves the server. */
    id: integer().notNull().unique().generatedByDefaultAsIdentity(),
    accountId: accountReference().notNull(),
    userAgent: text(),
    hasSecondFactor: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    /** Empty until the session is used again after its first minute. */
    lastUsedAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export const codes = pgTable(
  'codes',
  {
    purpose: text().notNull(),
    recipient: text().notNull(),
    /** Who asked, for a code that only a signed-in caller can ask for. Nobody else can spend it. */
    accountId: accountReference(),
    codeHash: text().notNull(),
    attemptsLeft: integer().notNull(),
    sentAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.purpose, table.recipient] })],
);

export const attemptCounters = pgTable('attempt_counters', {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: instant().notNull(),
});
