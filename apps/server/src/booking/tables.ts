import type { WireStep } from '@medcabinet/api/contract';
import { boolean, integer, jsonb, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { generatedId } from '../database/columns.ts';
import { areaReference, staffReference } from '../desk/tables.ts';

/** Ids below 1000 are given by hand, because the cabinet knows some services by number. */
export const clinicServices = pgTable('services', {
  id: generatedId({ startWith: 1000 }),
  name: text().notNull(),
  description: text(),
  areaId: areaReference(),
  isAvailable: boolean().notNull().default(true),
  unavailableText: text(),
  /** In kopecks. A service with a price is paid for at booking, and spends nothing from the card. */
  price: integer(),
  /** Null for a service that is not booked online. */
  steps: jsonb().$type<WireStep[]>(),
});

/** A stretch of a specialist's week, in minutes from Moscow midnight. Weekday 1 is Monday. */
export const shifts = pgTable(
  'shifts',
  {
    specialistId: staffReference().notNull(),
    weekday: smallint().notNull(),
    startMinute: integer().notNull(),
    endMinute: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.specialistId, table.weekday, table.startMinute] })],
);

/** The options of a form's `select` whose `resource` is this directory. */
export const directoryEntries = pgTable('directory_entries', {
  id: generatedId(),
  directory: text().notNull(),
  name: text().notNull(),
});
