import type { Sex } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { boolean, date, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant, nameColumns } from '../database/columns.ts';

/** The holder of a patient's account, and the members of their family. */
export const persons = pgTable(
  'persons',
  {
    id: generatedId(),
    accountId: accountReference().notNull(),
    isHolder: boolean().notNull(),
    ...nameColumns(),
    sex: text().$type<Sex>(),
    birthDate: date(),
    /** Who a relative is to the holder. */
    relationTag: text(),
    /** A removed relative's row stays, because past consultations name it. */
    removedAt: instant(),
    /** Three digits of ISO 3166-1. */
    countryCode: text(),
    /** As the cabinet wrote it: JSON in a string. */
    address: text(),
    /** Typed but not yet proven by a code. The confirmed address is the account's, and hides this one. */
    unconfirmedEmail: text(),
    additionalPhones: text().array().notNull().default([]),
    additionalEmails: text().array().notNull().default([]),
  },
  (table) => [
    index().on(table.accountId),
    uniqueIndex('persons_one_holder')
      .on(table.accountId)
      .where(sql`${table.isHolder}`),
  ],
);
