import { normalizeEmail, type Profile, type ProfileChanges } from '@medcabinet/domain';
import { toStoredAddress } from '../addresses/wire.ts';
import type { Client } from '../client/client.ts';
import { profile, updateProfile } from './contract.ts';
import { rethrowWithPersonFields, toWirePersonFields } from './person-fields.ts';
import { toProfile } from './wire.ts';

export async function loadProfile(client: Client): Promise<Profile> {
  return toProfile(await client.call(profile, {}), client.config);
}

/** Gives the profile as saved. A refusal names fields as `ProfileChanges` does, and rows as `additionalPhones.0`. */
export async function saveProfile(client: Client, changes: ProfileChanges): Promise<Profile> {
  const { email, address, additionalPhones, additionalEmails } = changes;
  const input = {
    ...toWirePersonFields(changes),
    email: email && normalizeEmail(email),
    address: address === undefined ? undefined : toStoredAddress(address),
    additional_phones: additionalPhones,
    additional_emails: additionalEmails?.map(normalizeEmail),
  };
  return toProfile(await client.call(updateProfile, input).catch(rethrowWithPersonFields), client.config);
}
