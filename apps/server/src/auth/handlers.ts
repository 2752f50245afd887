import { fieldMessages } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import { isSwitchedOff } from '../staff/access.ts';
import { countAttempt, recordGuess } from './attempt-limits.ts';
import { redeemCode, sendCode } from './codes.ts';
import { findByLogin, registeredPhone } from './find-account.ts';
import { restoreHandlers } from './restore.ts';
import { matchesSecret } from './secrets.ts';
import { endSession, openSession } from './sessions.ts';
import { signInLinkHandlers } from './sign-in-links.ts';

export const authHandlers = {
  ...restoreHandlers,
  ...signInLinkHandlers,

  async checkIdentity({ login }, call) {
    await countAttempt(call, 'identityChecksByAddress', call.address);
    // An address is never looked up: restore takes pains not to tell whose it is.
    if (login.includes('@')) throw invalid({ login: fieldMessages.invalidPhone });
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
    if (await isSwitchedOff(call.db, account.id)) {
      throw new Refusal(400, { message: 'Ваша учётная запись отключена. Обратитесь к администратору.' });
    }
    return { token: await openSession(call, account.id) };
  },

  async logout(_, call) {
    await endSession(call, call.caller.tokenHash);
    return {};
  },
} satisfies HttpHandlers;
