import { eq } from 'drizzle-orm';
import { endAllSessions } from '../auth/sessions.ts';
import type { Transaction } from '../events/transact.ts';
import { forgetCodeAttempts } from './challenge.ts';
import { secondFactors, signInChallenges } from './tables.ts';

/** The lost phone may be signed in, so the sessions go too. */
export async function resetSecondFactor(transaction: Transaction, staffId: number): Promise<void> {
  const { db } = transaction;
  // First, so that a sign-in that is spending its ticket commits before the rest is removed.
  await db.delete(signInChallenges).where(eq(signInChallenges.staffId, staffId));
  await db.delete(secondFactors).where(eq(secondFactors.staffId, staffId));
  await forgetCodeAttempts(db, staffId);
  await endAllSessions(transaction, staffId);
}
