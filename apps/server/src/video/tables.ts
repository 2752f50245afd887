import type { CallEnding } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { staffReference } from '../desk/tables.ts';
import { tasks } from '../tasks/tables.ts';

export const videoCalls = pgTable(
  'video_calls',
  {
    id: generatedId(),
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    patientId: accountReference().notNull(),
    staffId: staffReference().notNull(),
    version: integer().notNull().default(1),
    isRecorded: boolean().notNull(),
    /** The patient has none until they answer. */
    patientSeat: text(),
    staffSeat: text().notNull(),
    /** They hold network addresses, and are erased when the call ends. */
    patientSignal: text(),
    staffSignal: text(),
    patientSeenAt: instant().notNull(),
    staffSeenAt: instant().notNull(),
    createdAt: instant().notNull(),
    connectedAt: instant(),
    endedAt: instant(),
    ending: text().$type<CallEnding>(),
  },
  (table) => [
    uniqueIndex('video_calls_one_per_patient')
      .on(table.patientId)
      .where(sql`${table.endedAt} is null`),
    uniqueIndex('video_calls_one_per_staff')
      .on(table.staffId)
      .where(sql`${table.endedAt} is null`),
    index().on(table.taskId),
  ],
);

export type CallRow = typeof videoCalls.$inferSelect;
