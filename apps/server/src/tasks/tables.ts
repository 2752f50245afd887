import type { AnswerType, Task, TaskKind, TaskStatus } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  smallint,
  text,
  unique,
  uniqueIndex,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { accountReference } from '../auth/tables.ts';
import { clinicServices } from '../booking/tables.ts';
import { cardClients } from '../cards/tables.ts';
import { generatedId, instant } from '../database/columns.ts';
import { areaReference, staffReference } from '../desk/tables.ts';
import { persons } from '../profile/tables.ts';

export const tasks = pgTable(
  'tasks',
  {
    id: generatedId({ startWith: 1001 }),
    kind: text().$type<TaskKind>().notNull().default('consultation'),
    accountId: accountReference().notNull(),
    personId: integer()
      .notNull()
      .references(() => persons.id),
    /** Null for a question or an appeal that is about no service of the catalogue. */
    serviceId: integer().references(() => clinicServices.id),
    areaId: areaReference(),
    cardClientId: integer().references(() => cardClients.id),
    specialistId: staffReference(),
    startsAt: instant(),
    status: text().$type<Exclude<TaskStatus, 'unknown'>>().notNull(),
    description: text().notNull(),
    answers: jsonb().$type<Task['answers']>().notNull(),
    relatedTaskId: integer().references((): AnyPgColumn => tasks.id),
    answerType: text().$type<AnswerType>(),
    callPhone: text(),
    /** A wish and not a slot, so unlike `startsAt` two tasks may share it. */
    callAt: instant(),
    isFavourite: boolean().notNull().default(false),
    rating: smallint(),
    thanks: text(),
    claim: text(),
    /** When any of the three last changed. */
    feedbackAt: instant(),
    /** In kopecks, for a consultation that is bought. Staff do not see it until it has `paidAt`. */
    price: integer(),
    paidAt: instant(),
    /** The doctor to whom the patient has opened the diary. It is cleared when another doctor takes over. */
    diaryReaderId: staffReference(),
    /** When the patient last opened it. */
    diarySharedAt: instant(),
    idempotencyKey: text(),
    /** The last message that each side has read. */
    patientReadId: integer().notNull().default(0),
    staffReadId: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('tasks_one_per_slot')
      .on(table.specialistId, table.startsAt)
      .where(sql`${table.status} <> 'cancelled'`),
    unique('tasks_one_per_key').on(table.accountId, table.idempotencyKey),
    index().on(table.specialistId),
    index().on(table.startsAt),
    // The desk's queue, which is reloaded after every message, is a small part of a doctor's history.
    index('tasks_open')
      .on(table.specialistId)
      .where(sql`${table.status} not in ('cancelled', 'ended')`),
  ],
);

export type TaskRow = typeof tasks.$inferSelect;
