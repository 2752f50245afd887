import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { persons } from '../profile/tables.ts';
import { womensCalendars } from './tables.ts';

const isModeOn = and(eq(womensCalendars.personId, persons.id), eq(womensCalendars.isPregnant, true));

/** A condition on `persons`. A profile corrected to male has no page on which to turn the mode off. */
export const isPregnantPerson = sql<boolean>`(${persons.sex} is distinct from 'male'
  and exists (select from ${womensCalendars} where ${isModeOn}))`;

/** Only the person's own family, and an observer of her calendar, may learn the answer. */
export async function isPregnant(db: Database, personId: number): Promise<boolean> {
  return (await db.$count(persons, and(eq(persons.id, personId), isPregnantPerson))) > 0;
}
