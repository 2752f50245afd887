import { randomInt } from 'node:crypto';
import { normalizeCode } from '@medcabinet/domain';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { because, Refusal } from '../calls/refusal.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { recordGuess } from './attempt-limits.ts';
import { hashSecret, matchesSecret } from './secrets.ts';
import { codes } from './tables.ts';

export const RESEND_AFTER_MS = 300_000;
const LIFETIME_MS = 600_000;
const ATTEMPTS = 5;

type CodeAddress = Pick<typeof codes.$inferSelect, 'purpose' | 'recipient'>;

const at = ({ purpose, recipient }: CodeAddress) => and(eq(codes.purpose, purpose), eq(codes.recipient, recipient));

const expired = () => new Refusal(401, { ...because('codeExpired'), attempts_left: 0 });

export async function issueCode(
  services: Services,
  address: CodeAddress,
  deliver: (code: string) => Promise<void>,
): Promise<void> {
  const { db } = services;
  const code = String(randomInt(10_000)).padStart(4, '0');
  const now = services.now();
  const fresh = { codeHash: await hashSecret(code), attemptsLeft: ATTEMPTS, sentAt: now, expiresAt: now + LIFETIME_MS };
  const [stored] = await db
    .insert(codes)
    .values({ ...address, ...fresh })
    .onConflictDoUpdate({
      target: [codes.purpose, codes.recipient],
      set: fresh,
      setWhere: lte(codes.sentAt, now - RESEND_AFTER_MS),
    })
    .returning();
  if (!stored) {
    const [standing] = await db.select().from(codes).where(at(address));
    throw new Refusal(429, because('codeAlreadySent'), standing ? standing.sentAt + RESEND_AFTER_MS - now : 0);
  }

  try {
    await deliver(code);
  } catch (error) {
    logFault('code delivery', error);
    // A code that never left must not make the patient wait for the next one.
    await db.delete(codes).where(at(address));
    throw new Refusal(503, because('codeRequestFailed'));
  }
}

/** Spends an attempt before looking at the guess, so that guesses sent together are all counted. */
export async function redeemCode(services: Services, address: CodeAddress, guess: string): Promise<void> {
  const { db, now } = services;
  const [code] = await db
    .update(codes)
    .set({ attemptsLeft: sql`${codes.attemptsLeft} - 1` })
    .where(and(at(address), gt(codes.attemptsLeft, 0), gt(codes.expiresAt, now())))
    .returning();
  if (!code) throw expired();

  const isRight = await matchesSecret(code.codeHash, normalizeCode(guess));
  await recordGuess(services, 'wrongCodesByPhone', address.recipient, isRight);
  if (!isRight) throw new Refusal(401, { ...because('wrongCode'), attempts_left: code.attemptsLeft });

  const [used] = await db
    .delete(codes)
    .where(and(at(address), eq(codes.codeHash, code.codeHash)))
    .returning();
  if (!used) throw expired();
}
