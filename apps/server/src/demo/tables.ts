import { boolean, date, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { generatedId } from '../database/columns.ts';

/** Its one row marks a database that holds the demo, and says how far the demo patient's diary is filled. */
export const demoSeed = pgTable('demo_seed', {
  /** No foreign key: the mark has to outlive the patient, who can delete her account. */
  personId: integer().primaryKey(),
  hasAnalyses: boolean().notNull().default(false),
  lastReadingsDay: date().notNull(),
  hasStudies: boolean().notNull().default(false),
});

export const demoOutbox = pgTable('demo_outbox', {
  id: generatedId(),
  recipient: text().notNull(),
  text: text().notNull(),
});
