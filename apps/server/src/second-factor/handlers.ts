import { countAttempt } from '../auth/attempt-limits.ts';
import { provePassword } from '../auth/prove-password.ts';
import { openSession } from '../auth/sessions.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { Refusal } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { log } from '../monitoring/log.ts';
import { answerChallenge, openChallenge } from './challenge.ts';
import { resetSecondFactor } from './reset.ts';

export const secondFactorHandlers = {
  async deskSignIn(input, call) {
    const account = await provePassword(call, input);
    if (account.role === 'patient') {
      throw new Refusal(400, { message: 'Это вход для сотрудников. Личный кабинет открывается с главной страницы.' });
    }
    if (call.settings.requiresSecondFactor) return openChallenge(call, account);
    return { token: await openSession(call, account.id) };
  },

  async deskConfirmSignIn({ ticket, code }, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    return { token: await answerChallenge(call, ticket, code) };
  },

  async deskResetSecondFactor({ staff_id: staffId }, call) {
    // Or an unattended screen and the password would be enough to take the account over.
    if (staffId === call.caller.accountId) {
      throw new Refusal(409, { message: 'Свой вход по коду сбросить нельзя. Попросите другого администратора.' });
    }
    await transact(call, (transaction) => resetSecondFactor(transaction, staffId));
    log.info({ accountId: staffId, by: call.caller.accountId }, 'second factor reset');
    return {};
  },
} satisfies HttpHandlers;
