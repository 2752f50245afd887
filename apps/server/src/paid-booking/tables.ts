import type { Answers, Topic } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { staffReference } from '../desk/tables.ts';
import { payments } from '../payments/tables.ts';
import { tasks } from '../tasks/tables.ts';

const taskReference = () => integer().references(() => tasks.id);

/** What the patient chose for a bought consultation. The task itself has the slot only while it is held or booked. */
export const bills = pgTable('bills', {
  taskId: taskReference().primaryKey(),
  /** As they were sent, so that the form can be filled in again. */
  answers: jsonb().$type<Answers>().notNull(),
  topics: jsonb().$type<Topic[]>().notNull().default([]),
  specialistId: staffReference(),
  startsAt: instant(),
  /** Null once the hold has ended. */
  heldUntil: instant(),
  /** The credit that is set aside for this task during the hold, in kopecks. */
  heldCredit: integer().notNull().default(0),
});

export type BillRow = typeof bills.$inferSelect;

/** Every kopeck paid for a consultation passes through here. An account's credit is the sum of its rows. */
export const creditEntries = pgTable(
  'credit_entries',
  {
    id: generatedId(),
    accountId: accountReference().notNull(),
    taskId: taskReference().notNull(),
    kind: text().$type<'paid' | 'spent' | 'returned'>().notNull(),
    /** In kopecks, negative when spent. */
    amount: integer().notNull(),
    paymentId: integer()
      .unique()
      .references(() => payments.id),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('credit_once_per_task')
      .on(table.taskId, table.kind)
      .where(sql`${table.kind} <> 'paid'`),
    index().on(table.accountId),
  ],
);
