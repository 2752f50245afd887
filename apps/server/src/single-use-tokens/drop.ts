import { eq, inArray } from 'drizzle-orm';
import { sessions } from '../auth/tables.ts';
import type { Database } from '../database/database.ts';
import { restoreTokens, signInLinks } from './tables.ts';

/** Closes the ways into an account that were opened earlier and not yet taken. */
export async function dropSingleUseTokens(db: Database, accountId: number): Promise<void> {
  const ownSessions = db.select({ hash: sessions.tokenHash }).from(sessions).where(eq(sessions.accountId, accountId));
  await db.delete(signInLinks).where(inArray(signInLinks.sessionHash, ownSessions));
  await db.delete(restoreTokens).where(eq(restoreTokens.accountId, accountId));
}
