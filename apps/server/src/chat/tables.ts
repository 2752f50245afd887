import type { MessagePayload } from '@medcabinet/domain';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { tasks } from '../tasks/tables.ts';

export const messages = pgTable(
  'messages',
  {
    id: generatedId(),
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    /** `admin` is any member of staff. */
    type: text().$type<'client' | 'admin' | 'auto'>().notNull(),
    authorId: accountReference(),
    text: text().notNull(),
    code: text(),
    payload: jsonb().$type<MessagePayload>(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.taskId, table.id)],
);
