import { and, eq, gt } from 'drizzle-orm';
import { sessions } from '../auth/tables.ts';
import type { Call } from '../calls/endpoint.ts';
import { found } from '../calls/refusal.ts';
import type { Services } from '../services.ts';
import { secondsLeftOf, signedPath } from './signed-links.ts';

const LIFETIME_SECONDS = 300;

/** A link to a file that is made as it is read. Its reader is a session, so signing out or revoking the device ends it. */
export async function sessionLinkTo(call: Call, id: string): Promise<string> {
  const [session] = await call.db.select().from(sessions).where(eq(sessions.tokenHash, call.caller.tokenHash));
  return signedPath(call, id, Math.floor(call.now() / 1000) + LIFETIME_SECONDS, found(session).id);
}

/** Nothing when the link is forged or stale, or its session has ended. */
export async function sessionOfLink(services: Services, id: string, query: Record<string, unknown>) {
  if ((await secondsLeftOf(services, id, query)) === 0) return undefined;
  const isLive = and(eq(sessions.id, Number(query.reader)), gt(sessions.expiresAt, services.now()));
  return (await services.db.select().from(sessions).where(isLive))[0];
}
