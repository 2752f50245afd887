import { randomBytes } from 'node:crypto';
import type { Role } from '@medcabinet/api/contract';
import type { Instant } from '@medcabinet/domain';
import { and, eq, gt } from 'drizzle-orm';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { digestOf } from './secrets.ts';
import { accounts, sessions } from './tables.ts';

const LIFETIME_MS = 30 * 86_400_000;
const RECHECK_MS = 300_000;

export interface Caller {
  accountId: number;
  role: Role;
  tokenHash: string;
  expiresAt: Instant;
}

export function bearerToken(header: unknown): string | undefined {
  return typeof header === 'string' ? header.replace(/^Bearer +/i, '') : undefined;
}

export async function openSession({ db, now }: Services, accountId: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const createdAt = now();
  await db
    .insert(sessions)
    .values({ tokenHash: digestOf(token), accountId, createdAt, expiresAt: createdAt + LIFETIME_MS });
  return token;
}

export async function findCaller({ db, now }: Services, token: string | undefined): Promise<Caller | undefined> {
  if (!token) return undefined;
  const [caller] = await db
    .select({
      accountId: accounts.id,
      role: accounts.role,
      tokenHash: sessions.tokenHash,
      expiresAt: sessions.expiresAt,
    })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.accountId))
    .where(and(eq(sessions.tokenHash, digestOf(token)), gt(sessions.expiresAt, now())));
  return caller;
}

export async function endSession({ db, events }: Services, tokenHash: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, tokenHash));
  events.publish({ topic: 'sessionEnded', tokenHash });
}

/** Calls `onEnd` when the token is signed out or expires. Returns the function that stops watching. */
export function watchSession(services: Services, token: string, onEnd: () => void): () => void {
  const tokenHash = digestOf(token);
  let timer: NodeJS.Timeout | undefined;
  let isWatching = true;

  async function check() {
    let wait = RECHECK_MS;
    try {
      const caller = await findCaller(services, token);
      if (!caller) return isWatching ? onEnd() : undefined;
      wait = Math.min(wait, caller.expiresAt - services.now());
    } catch (error) {
      logFault('session check', error);
    }
    if (isWatching) timer = setTimeout(() => void check(), Math.max(0, wait));
  }

  const unsubscribe = services.events.subscribe((event) => {
    if (event.topic === 'sessionEnded' && event.tokenHash === tokenHash) onEnd();
  });
  void check();
  return () => {
    isWatching = false;
    clearTimeout(timer);
    unsubscribe();
  };
}
