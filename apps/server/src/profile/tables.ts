import type { Sex } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { boolean, date, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, nameColumns } from '../database/columns.ts';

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
  },
  (table) => [
    index().on(table.accountId),
    uniqueIndex('persons_one_holder')
      .on(table.accountId)
      .where(sql`${table.isHolder}`),
  ],
);
