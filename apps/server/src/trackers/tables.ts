import type { ReadingSource, ReadingValues, TrackerId } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { doublePrecision, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { generatedId, instant } from '../database/columns.ts';
import { persons } from '../profile/tables.ts';

export const readings = pgTable(
  'readings',
  {
    id: generatedId(),
    personId: integer()
      .notNull()
      .references(() => persons.id),
    metric: text().$type<TrackerId>().notNull(),
    takenAt: instant().notNull(),
    /** Under the names of the tracker's fields in `domain`. */
    fields: jsonb().$type<ReadingValues>().notNull(),
    source: text().$type<ReadingSource>().notNull().default('manual'),
    /** The import whose undo removes it. Not a foreign key, which would be checked for each of a million rows. */
    importId: integer(),
  },
  (table) => [
    // With the id, the newest few need no sort, so no plan reads a whole series for them.
    index().on(table.personId, table.metric, table.takenAt, table.id),
    // The last known height may lie behind any number of weighings without one.
    index('readings_with_height')
      .on(table.personId, table.metric, table.takenAt, table.id)
      .where(sql`${table.fields} ->> 'height' is not null`),
    index()
      .on(table.importId, table.id)
      .where(sql`${table.importId} is not null`),
  ],
);

export const trackerTargets = pgTable(
  'tracker_targets',
  {
    personId: integer()
      .notNull()
      .references(() => persons.id),
    metric: text().$type<TrackerId>().notNull(),
    value: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.personId, table.metric] })],
);
