import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { generatedId, instant } from '../database/columns.ts';

/** Jobs carried in by a restored backup or left by an earlier release. The next start moves them to the queue. */
export const jobs = pgTable(
  'jobs',
  {
    id: generatedId(),
    kind: text().notNull(),
    payload: jsonb().notNull(),
    attempts: integer().notNull().default(0),
    dueAt: instant().notNull(),
  },
  (table) => [index().on(table.dueAt)],
);
