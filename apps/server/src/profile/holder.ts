import { and, eq, type SQL, type SQLWrapper } from 'drizzle-orm';
import { persons } from './tables.ts';

/** The condition on `persons` that finds the holder of an account. */
export function isHolderOf(accountId: number | SQLWrapper): SQL | undefined {
  return and(eq(persons.accountId, accountId), eq(persons.isHolder, true));
}
