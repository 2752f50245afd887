import { eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { avatarFields } from '../avatar/wire.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found } from '../calls/refusal.ts';
import { heldCards, isUsable } from '../cards/held-cards.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';
import { readContacts } from './contacts.ts';
import { isHolderOf } from './holder.ts';
import { readPersonFields } from './person-fields.ts';
import { persons } from './tables.ts';
import { toWirePerson } from './wire.ts';

async function holderOf(db: Database, accountId: number) {
  const [row] = await db
    .select({ person: persons, account: accounts })
    .from(persons)
    .innerJoin(accounts, eq(accounts.id, persons.accountId))
    .where(isHolderOf(accountId));
  return found(row);
}

async function profileReply(services: Services, accountId: number) {
  const { db, now } = services;
  const { person, account } = await holderOf(db, accountId);
  const usable = (await heldCards(db, accountId)).filter((held) => isUsable(held, now()));
  const email = account.email ?? person.unconfirmedEmail;
  return {
    ...toWirePerson(person, account),
    email,
    is_email_confirmed: account.email !== null,
    // An additional contact may since have become the main one.
    additional_phones: person.additionalPhones.filter((phone) => phone !== account.phone),
    additional_emails: person.additionalEmails.filter((each) => each !== email),
    country_code: person.countryCode === null ? null : Number(person.countryCode),
    address: person.address ?? '',
    ...(await avatarFields(services, accountId)),
    has_health: usable.some(({ tariff }) => tariff.hasHealth),
    has_legal_cloud: usable.some(({ tariff }) => tariff.hasLegalCloud),
    without_pass: account.passwordHash === null,
  };
}

export const profileHandlers = {
  profile: (_, call) => profileReply(call, call.caller.accountId),

  async updateProfile(input, call) {
    const { db, caller, now } = call;
    const { person, account } = await holderOf(db, caller.accountId);
    const { columns: contacts, problems } = readContacts(input, account, person);
    const details = readPersonFields(input, now(), { stored: person, problems });
    const address = input.address === undefined ? undefined : input.address.trim() || null;
    await db
      .update(persons)
      .set({ ...details, ...contacts, address })
      .where(eq(persons.id, person.id));
    return profileReply(call, caller.accountId);
  },
} satisfies HttpHandlers;
