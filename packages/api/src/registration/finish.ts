import { normalizeEmail, type Profile, type ProfileChanges } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { loadProfile, saveProfile } from '../profile/calls.ts';
import { rethrowWithPersonFields, toWirePersonFields } from '../profile/person-fields.ts';
import { register } from './contract.ts';

/**
 * Registration takes every answer at once, and only from a new account. «Заполнить позже», an older account with a gap
 * in its profile, and a repeat after a lost reply are plain changes of the profile.
 */
export async function finishRegistration(client: Client, changes: ProfileChanges): Promise<Profile> {
  const { sex, birthDate, email } = changes;
  if (!sex || !birthDate || !email) return saveProfile(client, changes);
  const { phone, hasPassword, firstName, lastName } = await loadProfile(client);
  if (hasPassword || firstName || lastName) return saveProfile(client, changes);
  const input = { ...toWirePersonFields(changes), phone, email: normalizeEmail(email) };
  await client.call(register, input).catch(rethrowWithPersonFields);
  return loadProfile(client);
}
