import { parsePhone, phoneProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { countAttempt, recordGuess } from './attempt-limits.ts';
import { redeemCode, sendCode } from './codes.ts';
import { matchesSecret } from './secrets.ts';
import { endSession, openSession } from './sessions.ts';
import { signInLinkHandlers } from './sign-in-links.ts';
import { accounts } from './tables.ts';

async function accountWith(db: Database, column: 'phone' | 'email', value: string) {
  const [account] = await db.select().from(accounts).where(eq(accounts[column], value));
  return account;
}

/** The cabinet sends international digits with no plus; any other spelling is read as it would be dialled in Russia. */
async function findByPhone(db: Database, text: string) {
  return (await accountWith(db, 'phone', text)) ?? accountWith(db, 'phone', parsePhone(text));
}

async function findByLogin(db: Database, text: string) {
  if (text.includes('@')) {
    const login = text.trim().toLowerCase();
    return { login, account: await accountWith(db, 'email', login) };
  }
  const account = await findByPhone(db, text);
  return { login: account?.phone ?? parsePhone(text), account };
}

async function registeredPhone(db: Database, text: string) {
  const account = await findByPhone(db, text);
  if (account?.phone) return { phone: account.phone, accountId: account.id };
  const problem = phoneProblem(text) && phoneProblem(parsePhone(text));
  if (problem) throw invalid({ phone: problem });
  const unknown = because('phoneNotRegistered');
  throw new Refusal(422, { ...unknown, errors: { phone: [unknown.message] } });
}

export const authHandlers = {
  ...signInLinkHandlers,

  async checkIdentity({ login }, call) {
    await countAttempt(call, 'identityChecksByAddress', call.address);
    const { account } = await findByLogin(call.db, login);
    return { exist: account !== undefined };
  },

  async sendCodeByPhone(input, call) {
    await countAttempt(call, 'identityChecksByAddress', call.address);
    const { phone } = await registeredPhone(call.db, input.phone);
    return sendCode(call, { purpose: 'login', recipient: phone, captchaToken: input.captcha_token });
  },

  async loginByPhone(input, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    const { phone, accountId } = await registeredPhone(call.db, input.phone);
    await redeemCode(call, { purpose: 'login', recipient: phone }, input.code);
    return { token: await openSession(call, accountId) };
  },

  async login(input, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    const { login, account } = await findByLogin(call.db, input.login);
    const isRight = await matchesSecret(account?.passwordHash, input.password);
    await recordGuess(call, 'wrongPasswordsByLogin', login, isRight);
    if (!account || !isRight) throw new Refusal(401, because('wrongCredentials'));
    return { token: await openSession(call, account.id) };
  },

  async logout(_, call) {
    await endSession(call, call.caller.tokenHash);
    return {};
  },
} satisfies HttpHandlers;
