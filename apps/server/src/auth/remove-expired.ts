import { lte } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { attemptCounters, codes, sessions } from './tables.ts';

export async function removeExpired({ db, now }: Services): Promise<void> {
  for (const table of [sessions, codes, attemptCounters]) await db.delete(table).where(lte(table.expiresAt, now()));
}
