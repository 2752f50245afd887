import { and, eq, not } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import type { Database } from '../database/database.ts';
import { staff } from '../desk/tables.ts';

export const countReachableStaff: CountReachable = async (db, { role, accountId }, id) =>
  role === 'admin' || id === accountId ? db.$count(staff, eq(staff.id, id)) : 0;

export async function isSwitchedOff(db: Database, accountId: number): Promise<boolean> {
  return (await db.$count(staff, and(eq(staff.id, accountId), not(staff.isActive)))) > 0;
}
