import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { messages } from '../chat/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { tasks } from '../tasks/tables.ts';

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

/** A file that a user has sent to be attached, once, to a task or to a message in its chat. */
export const uploads = pgTable(
  'uploads',
  {
    fileId: integer()
      .primaryKey()
      .references(() => files.id),
    previewId: integer().references(() => files.id),
    taskId: integer().references(() => tasks.id),
    messageId: integer().references(() => messages.id),
  },
  (table) => [index().on(table.taskId), index().on(table.messageId)],
);
