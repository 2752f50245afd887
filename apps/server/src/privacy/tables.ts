import type { AccessSubject, ReaderRole } from '@medcabinet/domain';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { accounts } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { personReference } from '../diary/tables.ts';
import type { Payment } from '../payments/tables.ts';

/** One row for each reader, thing and Moscow day. */
export const accessRecords = pgTable(
  'access_records',
  {
    id: generatedId(),
    personId: personReference(),
    /** Null for the analyser, and once the reader has deleted their account. */
    readerId: integer().references(() => accounts.id, { onDelete: 'set null' }),
    role: text().$type<ReaderRole>().notNull(),
    subject: text().$type<AccessSubject>().notNull(),
    taskId: integer(),
    /** A digest of all the above and the day, by which a repeat finds its row. */
    foldKey: text().notNull().unique(),
    firstAt: instant().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [index().on(table.personId, table.id), index().on(table.readerId)],
);

/** What the books keep of a deleted account's payments. Nothing ties the rows to a person or to each other. */
export const keptPayments = pgTable('kept_payments', {
  /** The id that the payment had. */
  id: integer().primaryKey(),
  providerPaymentId: text(),
  purchase: text().$type<'card' | 'consultation'>().notNull(),
  status: text().$type<Payment['status']>().notNull(),
  /** In kopecks. */
  amount: integer().notNull(),
  /** The part that bought nothing, which the payer may claim with the receipt. */
  unspent: integer().notNull(),
  createdAt: instant().notNull(),
  endedAt: instant(),
});

/** Files whose rows are gone and whose content is still in the store. */
export const doomedFiles = pgTable('doomed_files', { key: text().primaryKey() });
