import { date, index, pgTable } from 'drizzle-orm/pg-core';
import { generatedId } from '../database/columns.ts';
import { staffReference } from '../desk/tables.ts';

/** Moscow days, both ends included, on which a specialist's shifts give no slots. */
export const absences = pgTable(
  'absences',
  { id: generatedId(), specialistId: staffReference().notNull(), start: date().notNull(), end: date().notNull() },
  (table) => [index().on(table.specialistId)],
);
