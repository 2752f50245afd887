import { and, eq, gt } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, Refusal } from '../calls/refusal.ts';
import { signInLinks } from '../single-use-tokens/tables.ts';
import { countAttempt } from './attempt-limits.ts';
import { digestOf, randomToken } from './secrets.ts';
import { openSession } from './sessions.ts';
import { sessions } from './tables.ts';

const LIFETIME_MS = 300_000;

export const signInLinkHandlers = {
  async createTemporaryToken(_, { db, now, caller }) {
    const token = randomToken();
    const link = { tokenHash: digestOf(token), expiresAt: now() + LIFETIME_MS };
    await db
      .insert(signInLinks)
      .values({ sessionHash: caller.tokenHash, ...link })
      .onConflictDoUpdate({ target: signInLinks.sessionHash, set: link });
    return { token, expires_in: LIFETIME_MS / 1000 };
  },

  async loginByTemporaryToken({ token }, call) {
    const { db, now } = call;
    await countAttempt(call, 'signInsByAddress', call.address);
    const [link] = await db
      .delete(signInLinks)
      .where(and(eq(signInLinks.tokenHash, digestOf(token)), gt(signInLinks.expiresAt, now())))
      .returning();
    const [maker] = link ? await db.select().from(sessions).where(eq(sessions.tokenHash, link.sessionHash)) : [];
    if (!maker || maker.expiresAt <= now()) throw new Refusal(401, because('linkExpired'));
    return { token: await openSession(call, maker.accountId) };
  },
} satisfies HttpHandlers;
