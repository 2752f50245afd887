import { lte } from 'drizzle-orm';
import { removeUnattached } from '../files/attachments.ts';
import { removeAbandonedImports } from '../imports/import-files.ts';
import { legalLetters } from '../legal/tables.ts';
import { signInChallenges } from '../second-factor/tables.ts';
import type { Services } from '../services.ts';
import { attemptCounters, codes, sessions } from './tables.ts';

export async function removeExpired(services: Services): Promise<void> {
  const { db, now } = services;
  for (const table of [sessions, codes, attemptCounters, legalLetters, signInChallenges])
    await db.delete(table).where(lte(table.expiresAt, now()));
  await removeUnattached(services);
  await removeAbandonedImports(services);
}
