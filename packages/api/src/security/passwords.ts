import { createFailure, FailureError, failureOf, reasonMessages } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import * as contract from './contract.ts';
import { settleByProfile } from './profile-write.ts';

const FIELD_NAMES: Record<string, string> = {
  old_password: 'oldPassword',
  new_password: 'password',
  new_password_confirm: 'repeat',
};

function throwByField(error: unknown): never {
  const failure = failureOf(error);
  if (failure.reason === 'wrongPassword' || failure.reason === 'wrongCredentials') {
    const fields = { oldPassword: reasonMessages.wrongPassword };
    throw new FailureError(createFailure('invalid', { reason: 'wrongPassword', fields }));
  }
  if (!failure.fields) throw error;
  const fields = Object.entries(failure.fields).map(([name, text]) => [FIELD_NAMES[name] ?? name, text] as const);
  throw new FailureError({ ...failure, fields: Object.fromEntries(fields) });
}

/** A refusal names the fields `oldPassword`, `password` and `repeat`. */
export function changePassword(client: Client, oldPassword: string, password: string): Promise<void> {
  const input = { old_password: oldPassword, new_password: password, new_password_confirm: password };
  return settleByProfile(client, client.call(contract.changePassword, input)).catch(throwByField);
}

export function addPassword(client: Client, phone: string, password: string): Promise<void> {
  const write = client.call(contract.addPassword, { phone, password });
  return settleByProfile(client, write, (profile) => profile.hasPassword);
}
