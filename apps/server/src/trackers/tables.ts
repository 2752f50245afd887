import type { Metric } from '@medcabinet/api/contract';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { generatedId, instant } from '../database/columns.ts';
import { persons } from '../profile/tables.ts';

export const readings = pgTable(
  'readings',
  {
    id: generatedId(),
    personId: integer()
      .notNull()
      .references(() => persons.id),
    metric: text().$type<Metric>().notNull(),
    takenAt: instant().notNull(),
    /** The metric's fields under their names in the contract. */
    fields: jsonb().$type<Record<string, number>>().notNull(),
  },
  (table) => [index().on(table.personId, table.metric, table.takenAt)],
);
