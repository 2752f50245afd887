import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '../../database/database.ts';
import { staff } from '../../desk/tables.ts';
import { persons } from '../../profile/tables.ts';
import { nameOf } from '../names.ts';
import { accessRecords } from '../tables.ts';

const readers = alias(persons, 'readers');

export const isInLogOf = (db: Database, accountId: number) =>
  inArray(accessRecords.personId, db.select({ id: persons.id }).from(persons).where(eq(persons.accountId, accountId)));

/** The newest first. */
export async function readLog(db: Database, accountId: number, limit: number, before?: number) {
  const rows = await db
    .select({ record: accessRecords, person: persons, member: staff, reader: readers })
    .from(accessRecords)
    .innerJoin(persons, eq(persons.id, accessRecords.personId))
    .leftJoin(staff, eq(staff.id, accessRecords.readerId))
    .leftJoin(readers, and(eq(readers.accountId, accessRecords.readerId), eq(readers.isHolder, true)))
    .where(and(eq(persons.accountId, accountId), before ? lt(accessRecords.id, before) : undefined))
    .orderBy(desc(accessRecords.id))
    .limit(limit);

  return rows.map(({ record: { id, role, subject, taskId, firstAt, lastAt }, person, member, reader }) => ({
    id,
    // The holders of a card must not learn here what the card itself hides of their accounts.
    readerName: role === 'cardOwner' || role === 'cardMember' ? undefined : nameOf(member ?? reader),
    role,
    subject,
    taskId: taskId ?? undefined,
    personName: nameOf(person) ?? 'Вы',
    firstAt,
    lastAt,
  }));
}
