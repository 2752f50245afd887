import { normalizeCode } from '@medcabinet/domain';
import { and, eq, gt, lt } from 'drizzle-orm';
import { countAttempt, forgetAttempts } from '../auth/attempt-limits.ts';
import { digestOf, randomToken } from '../auth/secrets.ts';
import { openSession } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import type { Call } from '../calls/endpoint.ts';
import { invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { log } from '../monitoring/log.ts';
import type { Services } from '../services.ts';
import { isSwitchedOff } from '../staff/access.ts';
import { openKey, sealKey } from './sealed-key.ts';
import { secondFactors, signInChallenges as challenges } from './tables.ts';
import { newEnrolment, stepOf } from './totp.ts';

const LIFETIME_MS = 300_000;
/** Long enough to install an app. */
const ENROLMENT_LIFETIME_MS = 1_200_000;
const LIMITS = ['factorCodesByAccount', 'dailyFactorCodesByAccount'] as const;

const WRONG_CODE = 'Неверный код. Проверьте, что время на телефоне задано автоматически.';
const USED_CODE = 'Этот код уже использован. Дождитесь в приложении следующего.';
const UNREADABLE_KEY = 'Сервер не может проверить ваш код. Попросите администратора сбросить вход по коду.';

const startAgain = () => new Refusal(409, { message: 'Вход не был завершён. Введите пароль ещё раз.' });

type Account = typeof accounts.$inferSelect;

const markOf = ({ passwordHash }: Account) => digestOf(passwordHash ?? '');

export async function forgetCodeAttempts(db: Database, staffId: number): Promise<void> {
  for (const limit of LIMITS) await forgetAttempts(db, limit, String(staffId));
}

/** Each enrolment gets a new key, so whoever saw an earlier one, knowing the password, has nothing. */
export async function openChallenge(services: Services, account: Account) {
  const { db, settings, now } = services;
  const isEnrolled = (await db.$count(secondFactors, eq(secondFactors.staffId, account.id))) > 0;
  const issuer = settings.publicOrigin ? new URL(settings.publicOrigin).hostname : 'medcabinet';
  const enrolment = isEnrolled ? undefined : newEnrolment(issuer, account.email ?? '');
  const ticket = randomToken();
  const challenge = {
    ticketHash: digestOf(ticket),
    passwordMark: markOf(account),
    offeredKey: enrolment ? await sealKey(services, account.id, enrolment.key) : null,
    expiresAt: now() + (enrolment ? ENROLMENT_LIFETIME_MS : LIFETIME_MS),
  };
  await db
    .insert(challenges)
    .values({ staffId: account.id, ...challenge })
    .onConflictDoUpdate({ target: challenges.staffId, set: challenge });
  return { ticket, enrolment };
}

async function standingChallenge({ db, now }: Services, ticketHash: string) {
  const [row] = await db
    .select({ challenge: challenges, account: accounts, enrolledKey: secondFactors.sealedKey })
    .from(challenges)
    .innerJoin(accounts, eq(accounts.id, challenges.staffId))
    .leftJoin(secondFactors, eq(secondFactors.staffId, challenges.staffId))
    .where(and(eq(challenges.ticketHash, ticketHash), gt(challenges.expiresAt, now())));
  const sealedKey = row?.enrolledKey ?? row?.challenge.offeredKey;
  if (!row || !sealedKey || row.challenge.passwordMark !== markOf(row.account)) throw startAgain();
  if (await isSwitchedOff(db, row.account.id)) throw startAgain();
  return { staffId: row.account.id, sealedKey };
}

/** Resolves with the session's token. */
export async function answerChallenge(call: Call, ticket: string, code: string): Promise<string> {
  const ticketHash = digestOf(ticket);
  const { staffId, sealedKey } = await standingChallenge(call, ticketHash);
  const key = await openKey(call, staffId, sealedKey);
  if (!key) throw new Refusal(400, { message: UNREADABLE_KEY });
  // Before the guess is looked at, so that guesses sent together are all counted; a new ticket brings no new attempts.
  for (const limit of LIMITS) await countAttempt(call, limit, String(staffId));
  const lastStep = stepOf(key, normalizeCode(code), call.now());
  if (lastStep === undefined) {
    log.info({ accountId: staffId }, 'wrong second factor');
    throw invalid({ code: WRONG_CODE });
  }

  return call.db.transaction(async (db) => {
    const [spent] = await db.delete(challenges).where(eq(challenges.ticketHash, ticketHash)).returning();
    if (!spent) throw startAgain();
    const [advanced] = await db
      .insert(secondFactors)
      .values({ staffId, sealedKey, lastStep })
      .onConflictDoUpdate({
        target: secondFactors.staffId,
        set: { lastStep },
        setWhere: and(eq(secondFactors.sealedKey, sealedKey), lt(secondFactors.lastStep, lastStep)),
      })
      .returning();
    if (!advanced) throw invalid({ code: USED_CODE });
    await forgetCodeAttempts(db, staffId);
    const { settings, now, userAgent } = call;
    return openSession({ db, settings, now, userAgent }, staffId, { hasSecondFactor: true });
  });
}
