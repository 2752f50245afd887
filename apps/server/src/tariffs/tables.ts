import { boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { clinicServices } from '../booking/tables.ts';
import { generatedId } from '../database/columns.ts';

export const tariffs = pgTable('tariffs', {
  id: generatedId(),
  name: text().notNull(),
  /** The next four are copied to a card when it is issued, so editing a tariff never changes what was bought. */
  durationDays: integer().notNull().default(365),
  /** Null for no limit. */
  consultationLimit: integer(),
  /** Besides the owner. */
  maxMembers: integer().notNull().default(0),
  isSingleUse: boolean().notNull().default(false),
  hasHealth: boolean().notNull().default(false),
  hasLegalCloud: boolean().notNull().default(false),
});

export const tariffServices = pgTable(
  'tariff_services',
  {
    tariffId: integer()
      .notNull()
      .references(() => tariffs.id),
    serviceId: integer()
      .notNull()
      .references(() => clinicServices.id),
  },
  (table) => [primaryKey({ columns: [table.tariffId, table.serviceId] })],
);
