import { fieldMessages, parsePhone } from '@medcabinet/domain';
import { and, eq, isNull } from 'drizzle-orm';
import { recordGuess } from '../auth/attempt-limits.ts';
import { hashNewPassword } from '../auth/passwords.ts';
import { matchesSecret } from '../auth/secrets.ts';
import { endOtherSessions } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { dropSingleUseTokens } from '../single-use-tokens/drop.ts';
import { ownAccount } from './own-account.ts';

/** Not 401, which a client would take for the end of the session. */
function wrongOldPassword(): Refusal {
  const reply = because('wrongPassword');
  return new Refusal(422, { ...reply, errors: { old_password: [reply.message] } });
}

const alreadyHasPassword = () =>
  new Refusal(409, { message: 'Пароль уже создан. Чтобы задать другой, нажмите «Изменить пароль».' });

export const passwordHandlers = {
  async changePassword(input, call) {
    if (input.new_password !== input.new_password_confirm) {
      throw invalid({ new_password_confirm: fieldMessages.passwordMismatch });
    }
    const account = await ownAccount(call);
    const oldHash = account.passwordHash;
    const isRight = await matchesSecret(oldHash, input.old_password);
    await recordGuess(call, 'wrongOldPasswordsByAccount', String(account.id), isRight);
    if (!oldHash || !isRight) throw wrongOldPassword();
    if (input.new_password === input.old_password) throw invalid({ new_password: 'Новый пароль совпадает со старым' });

    const passwordHash = await hashNewPassword(input.new_password, account, 'new_password');
    await transact(call, async (transaction) => {
      // Of two changes at once only one replaces the password that both have proved.
      const [changed] = await transaction.db
        .update(accounts)
        .set({ passwordHash })
        .where(and(eq(accounts.id, account.id), eq(accounts.passwordHash, oldHash)))
        .returning();
      if (!changed) throw wrongOldPassword();
      await endOtherSessions(transaction, call.caller);
      await dropSingleUseTokens(transaction.db, account.id);
    });
    return {};
  },

  async addPassword({ phone, password }, call) {
    const account = await ownAccount(call);
    if (account.passwordHash) throw alreadyHasPassword();
    if (account.phone !== phone && account.phone !== parsePhone(phone)) {
      throw invalid({ phone: 'Этот номер не совпадает с номером в профиле. Обновите страницу.' });
    }
    const [added] = await call.db
      .update(accounts)
      .set({ passwordHash: await hashNewPassword(password, account) })
      .where(and(eq(accounts.id, account.id), isNull(accounts.passwordHash)))
      .returning();
    if (!added) throw alreadyHasPassword();
    return {};
  },
} satisfies HttpHandlers;
