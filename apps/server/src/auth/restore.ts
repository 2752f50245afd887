import { emailProblem, fieldMessages } from '@medcabinet/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { transact } from '../events/transact.ts';
import { restoreTokens } from '../single-use-tokens/tables.ts';
import { countAttempt, forgetAttempts } from './attempt-limits.ts';
import { redeemCode, sendCode } from './codes.ts';
import { findByLogin, registeredPhone } from './find-account.ts';
import { hashNewPassword } from './passwords.ts';
import { digestOf, randomToken } from './secrets.ts';
import { endAllSessions } from './sessions.ts';
import { accounts } from './tables.ts';

const TOKEN_LIFETIME_MS = 900_000;

const expired = () => new Refusal(401, because('codeExpired'));

/** A member of staff reaches many patients' records, so a mailbox alone does not reset that password. */
async function findPatient(db: Database, text: string) {
  const { login, account } = await findByLogin(db, text);
  return { recipient: login, patient: account?.role === 'patient' ? account : undefined };
}

export const restoreHandlers = {
  async restoreByPhone(input, call) {
    await countAttempt(call, 'identityChecksByAddress', call.address);
    const { phone } = await registeredPhone(call.db, input.phone);
    return sendCode(call, { purpose: 'restore', recipient: phone, captchaToken: input.captcha_token });
  },

  async restoreByEmail({ email }, call) {
    const problem = emailProblem(email);
    if (problem) throw invalid({ email: problem });
    const { recipient, patient } = await findPatient(call.db, email);
    return sendCode(call, { purpose: 'restore', recipient, delivery: patient ? 'unawaited' : 'decoy' });
  },

  async verifyRestoreCode(input, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    const { recipient, patient } = await findPatient(call.db, input.login);
    await redeemCode(call, { purpose: 'restore', recipient }, input.restore_code);
    if (!patient) throw expired();

    const token = randomToken();
    const earned = { recipient, tokenHash: digestOf(token), expiresAt: call.now() + TOKEN_LIFETIME_MS };
    await call.db
      .insert(restoreTokens)
      .values({ accountId: patient.id, ...earned })
      .onConflictDoUpdate({ target: restoreTokens.accountId, set: earned });
    return { restore_token: token };
  },

  async restorePassword(input, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    const { recipient, patient } = await findPatient(call.db, input.login);
    if (!patient) throw expired();
    const isEarned = and(
      eq(restoreTokens.accountId, patient.id),
      eq(restoreTokens.recipient, recipient),
      eq(restoreTokens.tokenHash, digestOf(input.restore_token)),
      gt(restoreTokens.expiresAt, call.now()),
    );
    // Before the password is judged, since that verdict can tell whether it is the patient's phone.
    if ((await call.db.$count(restoreTokens, isEarned)) === 0) throw expired();
    if (input.password_confirmation !== input.password) {
      throw invalid({ password_confirmation: fieldMessages.passwordMismatch });
    }
    const passwordHash = await hashNewPassword(input.password, patient);

    await transact(call, async (transaction) => {
      const { db } = transaction;
      const [spent] = await db.delete(restoreTokens).where(isEarned).returning();
      if (!spent) throw expired();
      await db.update(accounts).set({ passwordHash }).where(eq(accounts.id, patient.id));
      await endAllSessions(transaction, patient.id);
      // Whoever has forgotten a password has usually guessed at it until it locked.
      for (const login of [patient.phone, patient.email]) {
        if (login) await forgetAttempts(db, 'wrongPasswordsByLogin', login);
      }
    });
    return {};
  },
} satisfies HttpHandlers;
