import { fieldMessages } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { countAttempt } from './attempt-limits.ts';
import { redeemCode, sendCode } from './codes.ts';
import { findByLogin, registeredPhone } from './find-account.ts';
import { provePassword } from './prove-password.ts';
import { restoreHandlers } from './restore.ts';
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
    const account = await provePassword(call, input);
    return { token: await openSession(call, account.id) };
  },

  async logout(_, call) {
    await endSession(call, call.caller.tokenHash);
    return {};
  },
} satisfies HttpHandlers;
