import { eq } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { favouriteSpecialists } from './tables.ts';

export async function favouritesOf(db: Database, accountId: number): Promise<Set<number>> {
  const rows = await db.select().from(favouriteSpecialists).where(eq(favouriteSpecialists.accountId, accountId));
  return new Set(rows.map(({ staffId }) => staffId));
}
