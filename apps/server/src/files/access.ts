import { and, eq, inArray } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { accounts } from '../auth/tables.ts';
import type { Database } from '../database/database.ts';
import { grants } from '../observers/tables.ts';
import { persons } from '../profile/tables.ts';
import { isSwitchedOff } from '../staff/access.ts';
import { files } from './tables.ts';

/** By id a file is its uploader's alone. Others come by it through a task or a message, with a signed link. */
export const countReachableFiles: CountReachable = (db, { accountId }, id) =>
  db.$count(files, and(eq(files.id, id), eq(files.accountId, accountId)));

/** A link outlives the call that gave it, but not its reader's job, nor the grant by which one patient reads another's file. */
export async function hasLostAccess(db: Database, readerId: number, uploaderId: number): Promise<boolean> {
  const patients = await db.$count(
    accounts,
    and(inArray(accounts.id, [readerId, uploaderId]), eq(accounts.role, 'patient')),
  );
  if (patients < 2) return isSwitchedOff(db, readerId);
  const family = db.select({ id: persons.id }).from(persons).where(eq(persons.accountId, uploaderId));
  return (await db.$count(grants, and(eq(grants.observerId, readerId), inArray(grants.personId, family)))) === 0;
}
