import { failureMessages } from '@medcabinet/domain';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import { digestOf } from './secrets.ts';
import { attemptCounters as counters } from './tables.ts';

const MINUTE_MS = 60_000;

/** Counted in the database, so that the limits hold across restarts and instances. */
export const attemptLimits = {
  identityChecksByAddress: { max: 2000, windowMs: 60 * MINUTE_MS },
  codeRequestsByAddress: { max: 1000, windowMs: 60 * MINUTE_MS },
  challengesByAddress: { max: 2000, windowMs: 60 * MINUTE_MS },
  codesByRecipient: { max: 40, windowMs: 24 * 60 * MINUTE_MS },
  signInsByAddress: { max: 2000, windowMs: 60 * MINUTE_MS },
  wrongPasswordsByLogin: { max: 20, windowMs: 15 * MINUTE_MS },
  wrongCodesByPhone: { max: 30, windowMs: 24 * 60 * MINUTE_MS },
  factorCodesByAccount: { max: 5, windowMs: 15 * MINUTE_MS },
  dailyFactorCodesByAccount: { max: 30, windowMs: 24 * 60 * MINUTE_MS },
  wrongOldPasswordsByAccount: { max: 10, windowMs: 15 * MINUTE_MS },
  contactChangesByAccount: { max: 30, windowMs: 60 * MINUTE_MS },
  analysisFilesByAccount: { max: 200, windowMs: 24 * 60 * MINUTE_MS },
  promoCodesByAccount: { max: 100, windowMs: 60 * MINUTE_MS },
  inquiriesByAccount: { max: 60, windowMs: 60 * MINUTE_MS },
  wrongInvitationCodesByAccount: { max: 10, windowMs: 24 * 60 * MINUTE_MS },
  labFilesByAccount: { max: 100, windowMs: 60 * MINUTE_MS },
  ecgFilesByAccount: { max: 200, windowMs: 60 * MINUTE_MS },
  legalLettersByAccount: { max: 10, windowMs: 60 * MINUTE_MS },
  legalFilesByAccount: { max: 60, windowMs: 60 * MINUTE_MS },
  exportLinksByAccount: { max: 60, windowMs: 60 * MINUTE_MS },
  exportDownloadsByAccount: { max: 120, windowMs: 60 * MINUTE_MS },
  reportsByAccount: { max: 60, windowMs: 60 * MINUTE_MS },
  studyFilesByAccount: { max: 100, windowMs: 60 * MINUTE_MS },
  archiveLinksByAccount: { max: 10, windowMs: 60 * MINUTE_MS },
  archiveDownloadsByAccount: { max: 20, windowMs: 60 * MINUTE_MS },
  cardGuessesByAccount: { max: 20, windowMs: 60 * MINUTE_MS },
  cardGuessesByAddress: { max: 300, windowMs: 60 * MINUTE_MS },
};

type Limit = keyof typeof attemptLimits;

const keyOf = (limit: Limit, subject: string) => `${limit}:${digestOf(subject)}`;

export const counterKeysOf = (subject: string) =>
  (Object.keys(attemptLimits) as Limit[]).map((limit) => keyOf(limit, subject));

const tooMany = (waitMs: number) => new Refusal(429, { message: failureMessages.tooManyRequests }, waitMs);

/** Counts one attempt, and refuses it if it is past the limit. */
export async function countAttempt(services: Services, limit: Limit, subject: string): Promise<void> {
  const now = services.now();
  const { max, windowMs } = attemptLimits[limit];
  const isStale = lte(counters.expiresAt, now);
  const { count, expiresAt } = onlyRow(
    await services.db
      .insert(counters)
      .values({ key: keyOf(limit, subject), count: 1, expiresAt: now + windowMs })
      .onConflictDoUpdate({
        target: counters.key,
        set: {
          count: sql`case when ${isStale} then 1 else ${counters.count} + 1 end`,
          expiresAt: sql`case when ${isStale} then excluded.expires_at else ${counters.expiresAt} end`,
        },
      })
      .returning(),
  );
  if (count > max) throw tooMany(expiresAt - now);
}

export async function forgetAttempts(db: Database, limit: Limit, subject: string): Promise<void> {
  await db.delete(counters).where(eq(counters.key, keyOf(limit, subject)));
}

/** Takes back an attempt that failed through no fault of the caller. */
export async function refundAttempt({ db }: Services, limit: Limit, subject: string): Promise<void> {
  await db
    .update(counters)
    .set({ count: sql`${counters.count} - 1` })
    .where(and(eq(counters.key, keyOf(limit, subject)), gt(counters.count, 0)));
}

/**
 * Counts a wrong guess, and forgets the wrong ones after a right one. Past the limit both get the same refusal.
 * Judging after the guess, not before, lets any number of right ones arrive together.
 */
export async function recordGuess(services: Services, limit: Limit, subject: string, isRight: boolean): Promise<void> {
  if (!isRight) return countAttempt(services, limit, subject);
  const now = services.now();
  const isLive = and(eq(counters.key, keyOf(limit, subject)), gt(counters.expiresAt, now));
  const [counter] = await services.db.select().from(counters).where(isLive);
  if (!counter) return;
  if (counter.count >= attemptLimits[limit].max) throw tooMany(counter.expiresAt - now);
  await services.db.delete(counters).where(isLive);
}
