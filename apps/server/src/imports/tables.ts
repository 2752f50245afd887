import type {
  ImportAnswers,
  ImportedMetric,
  ImportQuestion,
  ImportStatus,
  OtherOwner,
  ReadingValues,
  SkippedRows,
  TrackerId,
} from '@medcabinet/domain';
import { doublePrecision, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { generatedId, instant } from '../database/columns.ts';
import { personReference } from '../diary/tables.ts';
import { files } from '../files/tables.ts';
import { readings } from '../trackers/tables.ts';

export const imports = pgTable(
  'imports',
  {
    id: generatedId(),
    personId: personReference(),
    /** Null once the file is no longer needed. */
    fileId: integer().references(() => files.id, { onDelete: 'set null' }),
    fileName: text().notNull(),
    fingerprint: text().notNull(),
    timeZone: text().notNull(),
    uploadedAt: instant().notNull(),
    status: text().$type<ImportStatus>().notNull(),
    progress: doublePrecision().notNull().default(0),
    questions: jsonb().$type<ImportQuestion[]>().notNull().default([]),
    answers: jsonb().$type<ImportAnswers>().notNull().default({}),
    otherOwner: jsonb().$type<OtherOwner>(),
    /** From the start of storing, only those that the patient chose. */
    metrics: jsonb().$type<ImportedMetric[]>().notNull().default([]),
    skipped: jsonb().$type<SkippedRows[]>().notNull().default([]),
    notes: jsonb().$type<string[]>().notNull().default([]),
    removed: integer().notNull().default(0),
    problem: text(),
  },
  (table) => [index().on(table.personId)],
);

export type StoredImport = typeof imports.$inferSelect;

const readingReference = () =>
  integer()
    .notNull()
    .references(() => readings.id, { onDelete: 'cascade' });

/** A reading that one import added and another's file holds too. It stays until both are undone. */
export const sharedReadings = pgTable(
  'shared_readings',
  {
    readingId: readingReference(),
    importId: integer()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.readingId, table.importId] }), index().on(table.importId, table.readingId)],
);

/** What an imported reading was before its correction, so that the same file does not bring the mistake back. */
export const correctedReadings = pgTable(
  'corrected_readings',
  {
    readingId: readingReference().primaryKey(),
    personId: personReference(),
    metric: text().$type<TrackerId>().notNull(),
    takenAt: instant().notNull(),
    fields: jsonb().$type<ReadingValues>().notNull(),
  },
  (table) => [index().on(table.personId, table.metric, table.takenAt)],
);
