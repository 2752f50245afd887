import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { endOtherSessions, endSession } from '../auth/sessions.ts';
import { sessions } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found } from '../calls/refusal.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { transact } from '../events/transact.ts';
import { dropSingleUseTokens } from '../single-use-tokens/drop.ts';
import { nameDevice } from './device-name.ts';

const MAX_LISTED = 100;

export const deviceHandlers = {
  async devices(_, { db, now, caller }) {
    const isLive = and(eq(sessions.accountId, caller.accountId), gt(sessions.expiresAt, now()));
    const rows = await db
      .select()
      .from(sessions)
      .where(isLive)
      .orderBy(
        desc(sql`(${eq(sessions.tokenHash, caller.tokenHash)})`),
        desc(sql`coalesce(${sessions.lastUsedAt}, ${sessions.createdAt})`),
        desc(sessions.id),
      )
      .limit(MAX_LISTED);
    const data = rows.map((session) => ({
      id: session.id,
      ...nameDevice(session.userAgent),
      is_current: session.tokenHash === caller.tokenHash,
      signed_in_at: toSeconds(session.createdAt),
      last_used_at: toSeconds(session.lastUsedAt ?? session.createdAt),
    }));
    return { data, total: await db.$count(sessions, isLive) };
  },

  async revokeDevice({ id }, call) {
    const [session] = await call.db.select().from(sessions).where(eq(sessions.id, id));
    await endSession(call, found(session).tokenHash);
    return {};
  },

  async revokeOtherDevices(_, call) {
    await transact(call, async (transaction) => {
      await endOtherSessions(transaction, call.caller);
      await dropSingleUseTokens(transaction.db, call.caller.accountId);
    });
    return {};
  },
} satisfies HttpHandlers;
