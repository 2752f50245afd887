import type { Role } from '@medcabinet/api/contract';
import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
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
    accountId: accountReference().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export const codes = pgTable(
  'codes',
  {
    purpose: text().$type<'login'>().notNull(),
    recipient: text().notNull(),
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
