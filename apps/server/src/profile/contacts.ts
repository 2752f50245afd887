import type { InputOf, operations } from '@medcabinet/api/contract';
import { emailProblem, MAX_ADDITIONAL_CONTACTS, normalizeEmail, phoneProblem } from '@medcabinet/domain';
import type { accounts } from '../auth/tables.ts';
import type { persons } from './tables.ts';

const EMAIL_NEEDS_CODE = 'Подтверждённую почту можно изменить только по коду из письма';

/** The holder's unverified contacts as columns, with repeats dropped, and what is wrong with them by field. */
export function readContacts(
  input: InputOf<typeof operations.updateProfile>,
  account: typeof accounts.$inferSelect,
  stored: typeof persons.$inferSelect,
) {
  const problems: Record<string, string | undefined> = {};

  function readList(
    field: string,
    sent: string[] | undefined,
    main: string | null,
    known: string[],
    problemOf: typeof phoneProblem,
  ) {
    if (!sent) return undefined;
    for (const [index, contact] of sent.entries()) {
      if (!known.includes(contact)) problems[`${field}.${index}`] = problemOf(contact);
    }
    const distinct = [...new Set(sent)].filter((contact) => contact !== main);
    if (distinct.length > MAX_ADDITIONAL_CONTACTS)
      problems[field] = `Можно указать не больше ${MAX_ADDITIONAL_CONTACTS} дополнительных контактов`;
    return distinct;
  }

  const email = input.email && normalizeEmail(input.email);
  if (account.email && email !== undefined && email !== account.email) problems.email = EMAIL_NEEDS_CODE;
  else if (email) problems.email = emailProblem(email);

  const emails = input.additional_emails?.map(normalizeEmail);
  const mainEmail = account.email ?? email ?? stored.unconfirmedEmail;
  const columns = {
    unconfirmedEmail: account.email || email === '' ? null : (email ?? stored.unconfirmedEmail),
    additionalPhones: readList(
      'additional_phones',
      input.additional_phones,
      account.phone,
      stored.additionalPhones,
      phoneProblem,
    ),
    additionalEmails: readList('additional_emails', emails, mainEmail, stored.additionalEmails, emailProblem),
  };
  return { columns, problems };
}
