import { fieldMessages, parsePhone, phoneProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { countAttempt } from '../auth/attempt-limits.ts';
import { redeemCode, sendCode } from '../auth/codes.ts';
import { hashNewPassword } from '../auth/passwords.ts';
import { openSession } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, found, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { readContacts } from '../profile/contacts.ts';
import { isHolderOf } from '../profile/holder.ts';
import { readPersonFields } from '../profile/person-fields.ts';
import { persons } from '../profile/tables.ts';
import { consents } from './tables.ts';

const NO_CONSENT = 'Не получено согласие на обработку персональных данных. Повторите или обновите страницу.';

/** Bare digits are international, except a Russian mobile number dialled with 8: no country's code is 89. */
const phoneIn = (text: string) => (/^\d+$/.test(text) && !/^89\d{9}$/.test(text) ? text : parsePhone(text));

function phoneTaken() {
  const taken = because('phoneAlreadyRegistered');
  return new Refusal(422, { ...taken, errors: { phone: [taken.message] } });
}

async function freePhone(db: Database, text: string): Promise<string> {
  const phone = phoneIn(text);
  const problem = phoneProblem(phone);
  if (problem) throw invalid({ phone: problem });
  if ((await db.$count(accounts, eq(accounts.phone, phone))) > 0) throw phoneTaken();
  return phone;
}

export const registrationHandlers = {
  async registerByPhone(input, call) {
    await countAttempt(call, 'identityChecksByAddress', call.address);
    const recipient = await freePhone(call.db, input.phone);
    return sendCode(call, { purpose: 'register', recipient, captchaToken: input.captcha_token });
  },

  async registerByCode({ consent, ...input }, call) {
    await countAttempt(call, 'signInsByAddress', call.address);
    const phone = await freePhone(call.db, input.phone);
    // Before the code is spent, so that it still serves for another try.
    if (call.settings.hasExtensions && !consent) throw invalid({ consent: NO_CONSENT });
    await redeemCode(call, { purpose: 'register', recipient: phone }, input.code);

    const now = call.now();
    const accountId = await call.db.transaction(async (db) => {
      const [account] = await db
        .insert(accounts)
        .values({ role: 'patient', phone, createdAt: now })
        .onConflictDoNothing()
        .returning();
      if (!account) throw phoneTaken();
      await db.insert(persons).values({ accountId: account.id, isHolder: true });
      if (consent) {
        const accepted = { documentsVersion: consent.version, documentTitles: consent.documents };
        await db.insert(consents).values({ accountId: account.id, ...accepted, givenAt: now });
      }
      return account.id;
    });
    return { token: await openSession(call, accountId) };
  },

  async register(input, { db, caller, now }) {
    const [row] = await db
      .select({ person: persons, account: accounts })
      .from(persons)
      .innerJoin(accounts, eq(accounts.id, persons.accountId))
      .where(isHolderOf(caller.accountId));
    const { person, account } = found(row);
    // Later on, a password is set only with the old one or a fresh code.
    if (account.passwordHash || (person.firstName && person.lastName)) {
      throw new Refusal(409, { message: 'Регистрация уже завершена' });
    }

    const contacts = readContacts({ email: input.email }, account, person);
    const details = readPersonFields(input, now(), {
      required: ['last_name', 'first_name', 'country_code', 'sex', 'date_of_birth'],
      problems: {
        email: input.email ? contacts.problems.email : fieldMessages.required,
        phone: phoneIn(input.phone) === account.phone ? undefined : 'Это не тот номер, который подтверждён кодом',
        password_confirmation:
          input.password_confirmation === input.password ? undefined : fieldMessages.passwordMismatch,
      },
    });
    const passwordHash =
      input.password === undefined
        ? null
        : await hashNewPassword(input.password, { phone: account.phone, email: input.email });
    await db.transaction(async (together) => {
      await together
        .update(persons)
        .set({ ...details, ...contacts.columns })
        .where(eq(persons.id, person.id));
      await together.update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
    });
    return {};
  },
} satisfies HttpHandlers;
