import type { Role } from '@medcabinet/api/contract';
import type { Instant } from '@medcabinet/domain';
import { and, eq, gt, ne, sql, type SQL } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { staff } from '../desk/tables.ts';
import { sessionAddress } from '../events/event-bus.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { logFault } from '../log-fault.ts';
import { log } from '../monitoring/log.ts';
import type { Services } from '../services.ts';
import { digestOf, randomToken } from './secrets.ts';
import { accounts, sessions } from './tables.ts';

const LIFETIME_MS = 30 * 86_400_000;
/** For staff who have given a second factor: one long shift. */
const SHIFT_MS = 16 * 3_600_000;
const RECHECK_MS = 300_000;
/** So that a read does not cost a write each time. */
const USE_PRECISION_MS = 60_000;
const MAX_USER_AGENT_LENGTH = 500;

export interface Caller {
  accountId: number;
  role: Role;
  tokenHash: string;
  expiresAt: Instant;
}

export function bearerToken(header: unknown): string | undefined {
  return typeof header === 'string' ? header.replace(/^Bearer +/i, '') : undefined;
}

/** Every way of signing in ends here, so none of them lets a member of staff past the second factor. */
export async function openSession(
  call: Pick<Services, 'db' | 'settings' | 'now'> & { userAgent?: string },
  accountId: number,
  { hasSecondFactor = false } = {},
): Promise<string> {
  const isStaff = and(eq(accounts.id, accountId), ne(accounts.role, 'patient'));
  if (call.settings.requiresSecondFactor && !hasSecondFactor && (await call.db.$count(accounts, isStaff)) > 0) {
    throw new Refusal(400, { message: 'Сотрудники входят на странице /desk, с кодом из приложения.' });
  }
  const token = randomToken();
  const createdAt = call.now();
  await call.db.insert(sessions).values({
    tokenHash: digestOf(token),
    accountId,
    userAgent: call.userAgent?.slice(0, MAX_USER_AGENT_LENGTH),
    createdAt,
    hasSecondFactor,
    expiresAt: createdAt + (hasSecondFactor ? SHIFT_MS : LIFETIME_MS),
  });
  log.info({ accountId, hasSecondFactor }, 'signed in');
  return token;
}

type Use = { tokenHash: string; now: string };

const liveSession = prepared((db, { tokenHash, now }: Slots<Use>) =>
  db
    .select({
      accountId: sessions.accountId,
      role: accounts.role,
      hasSecondFactor: sessions.hasSecondFactor,
      usedAt: sql`coalesce(${sessions.lastUsedAt}, ${sessions.createdAt})`.mapWith(sessions.createdAt),
      expiresAt: sessions.expiresAt,
    })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.accountId))
    .leftJoin(staff, eq(staff.id, accounts.id))
    // Switching somebody off ends their sessions, but a sign-in under way may open one just after.
    .where(and(eq(sessions.tokenHash, tokenHash), gt(sessions.expiresAt, now), sql`${staff.isActive} is not false`)),
);

const noteUse = prepared((db, { tokenHash, now }: Slots<Use>) =>
  db
    .update(sessions)
    .set({ lastUsedAt: sql`${now}` })
    .where(eq(sessions.tokenHash, tokenHash)),
);

/** Also notes that the session is in use. */
export async function findCaller(services: Services, token: string | undefined): Promise<Caller | undefined> {
  const { db, settings, now } = services;
  if (!token) return undefined;
  const tokenHash = digestOf(token);
  const use = { tokenHash, now: new Date(now()).toISOString() };
  const [session] = await liveSession(db, use);
  if (!session) return undefined;

  const { accountId, role, usedAt, expiresAt } = session;
  // Opened before the factor was required.
  if (settings.requiresSecondFactor && role !== 'patient' && !session.hasSecondFactor) return undefined;
  if (now() - usedAt >= USE_PRECISION_MS) await noteUse(db, use);
  return { accountId, role, tokenHash, expiresAt };
}

async function endSessionsWhere({ db, announce }: Transaction, condition: SQL | undefined): Promise<void> {
  const ended = await db.delete(sessions).where(condition).returning({ tokenHash: sessions.tokenHash });
  for (const { tokenHash } of ended) announce({ topic: 'sessionEnded', tokenHash });
}

export function endSession(services: Services, tokenHash: string): Promise<void> {
  return transact(services, (transaction) => endSessionsWhere(transaction, eq(sessions.tokenHash, tokenHash)));
}

/** Their sockets close when the transaction commits. */
export function endAllSessions(transaction: Transaction, accountId: number): Promise<void> {
  return endSessionsWhere(transaction, eq(sessions.accountId, accountId));
}

/** All of the account's sessions but the caller's. Their sockets close when the transaction commits. */
export function endOtherSessions(transaction: Transaction, { accountId, tokenHash }: Caller): Promise<void> {
  return endSessionsWhere(transaction, and(eq(sessions.accountId, accountId), ne(sessions.tokenHash, tokenHash)));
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

  const unsubscribe = services.events.subscribe(() => onEnd(), sessionAddress(tokenHash));
  void check();
  return () => {
    isWatching = false;
    clearTimeout(timer);
    unsubscribe();
  };
}
