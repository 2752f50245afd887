import type { Dose, Instant, ReminderSettings, ReminderTopic } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accounts } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';

const owner = () =>
  integer()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });

export const reminderSettings = pgTable(
  'reminder_settings',
  {
    accountId: owner().primaryKey(),
    /** Only what the patient has changed. */
    choices: jsonb().$type<Partial<Omit<ReminderSettings, 'timeZone'>>>().notNull().default({}),
    timeZone: text(),
    /** Doses before this moment are dealt with, and the scan leaves the account alone until it. Null while off. */
    dosesFrom: instant(),
  },
  (table) => [index().on(table.dosesFrom)],
);

/** What a notice is about. It is looked up again just before sending. */
export type Subject =
  | { about: 'appointment'; taskId: number; startsAt: Instant }
  | { about: 'dose'; dose: Dose }
  | { about: 'message' | 'conclusion'; taskId: number; messageId: number }
  | { about: 'study' | 'correction' | 'labReport'; id: number };

/** A row outlives its sending, since its key is what stops a repeat. It holds no text and no address. */
export const notices = pgTable(
  'notices',
  {
    id: generatedId(),
    accountId: owner(),
    key: text().notNull(),
    topic: text().$type<ReminderTopic>().notNull(),
    subject: jsonb().$type<Subject>().notNull(),
    /** An account's waiting notices with the same batch go as one message. */
    batch: text(),
    urgency: text().$type<'now' | 'canWait'>().notNull(),
    /** Null once it is claimed or dropped. */
    dueAt: instant(),
    expiresAt: instant().notNull(),
    refusals: integer().notNull().default(0),
    /** Set on one notice of each message, before that is handed over. */
    sentAt: instant(),
  },
  (table) => [
    unique().on(table.accountId, table.key),
    index()
      .on(table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    index().on(table.expiresAt),
  ],
);

export type Notice = typeof notices.$inferSelect;
