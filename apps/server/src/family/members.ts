import type { InputOf, operations } from '@medcabinet/api/contract';
import { fieldMessages, isSamePerson, type Instant } from '@medcabinet/domain';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { isHolderOf } from '../profile/holder.ts';
import { readPersonFields } from '../profile/person-fields.ts';
import { persons } from '../profile/tables.ts';
import { toWirePersonFields } from '../profile/wire.ts';
import { relations } from './relations.ts';

type Person = typeof persons.$inferSelect;

/** The condition on `persons` that finds an account's family. The deleted stay in the table for their consultations. */
export function isInFamilyOf(accountId: number): SQL | undefined {
  return and(eq(persons.accountId, accountId), eq(persons.isHolder, false), isNull(persons.removedAt));
}

export function familyOf(db: Database, accountId: number): Promise<Person[]> {
  return db.select().from(persons).where(isInFamilyOf(accountId)).orderBy(persons.id);
}

/** Makes one account's changes take turns, so that two sent together cannot pass the same check. */
export async function lockFamily(db: Database, accountId: number): Promise<Person[]> {
  await db.select({ id: persons.id }).from(persons).where(isHolderOf(accountId)).for('no key update');
  return familyOf(db, accountId);
}

/** `is_middle_name` is not stored: here it always follows the middle name. */
export function readMember(input: InputOf<typeof operations.addAdditionalClient>, now: Instant, stored?: Person) {
  const relationTag = relations.find(({ id }) => id === input.relation_tag)?.id;
  const relationProblem = input.relation_tag ? 'Выберите вариант из списка' : fieldMessages.required;
  const columns = readPersonFields({ middle_name: null, ...input }, now, {
    required: ['last_name', 'first_name', 'sex', 'date_of_birth'],
    stored,
    problems: { relation_tag: relationTag ? undefined : relationProblem },
  });
  return { ...columns, relationTag };
}

const identityOf = (person: Partial<Person>) => ({
  firstName: person.firstName ?? undefined,
  middleName: person.middleName ?? undefined,
  lastName: person.lastName ?? undefined,
  birthDate: person.birthDate ?? undefined,
});

/** Two profiles of one person would split their medical history. */
export function refuseDuplicate(others: Person[], member: Partial<Person>): void {
  if (others.some((other) => isSamePerson(identityOf(other), identityOf(member)))) {
    throw new Refusal(409, { message: 'Человек с таким именем и датой рождения уже есть в вашей семье.' });
  }
}

export const toWireMember = (person: Person) => ({
  id: person.id,
  ...toWirePersonFields(person),
  is_middle_name: person.middleName !== null,
  relation_tag: person.relationTag,
});
