import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { persons } from '../profile/tables.ts';
import { imports } from './tables.ts';

export const countReachableImports: CountReachable = (db, { accountId }, id) => {
  const family = db
    .select({ id: persons.id })
    .from(persons)
    .where(and(eq(persons.accountId, accountId), isNull(persons.removedAt)));
  return db.$count(imports, and(eq(imports.id, id), inArray(imports.personId, family)));
};
