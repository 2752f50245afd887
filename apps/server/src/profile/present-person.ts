import type { PersonDetails } from '@medcabinet/domain';
import { and, eq, isNull } from 'drizzle-orm';
import { found } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { persons } from './tables.ts';

/** For a person who has passed the access rule. A removed relative is not found. */
export async function presentPerson(db: Database, id: number): Promise<PersonDetails & { id: number }> {
  const [row] = await db
    .select()
    .from(persons)
    .where(and(eq(persons.id, id), isNull(persons.removedAt)));
  const { firstName, middleName, lastName, sex, birthDate } = found(row);
  return {
    id,
    firstName: firstName ?? undefined,
    middleName: middleName ?? undefined,
    lastName: lastName ?? undefined,
    sex: sex ?? undefined,
    birthDate: birthDate ?? undefined,
  };
}
