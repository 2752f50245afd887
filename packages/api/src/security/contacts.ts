import { normalizeEmail, type Profile } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { captchaSkip, throwCodeFailure } from '../codes/calls.ts';
import * as contract from './contract.ts';
import { settleByProfile } from './profile-write.ts';

export async function requestPhoneChange(client: Client, phone: string, captchaToken?: string) {
  const input = { phone, captcha_token: captchaToken };
  const reply = await client.call(contract.requestPhoneChange, input, captchaSkip(client, phone));
  return { retryAfterSeconds: reply.retry_after };
}

export function changePhone(client: Client, phone: string, code: string): Promise<void> {
  const write = client.call(contract.changePhone, { phone, code });
  return settleByProfile(client, write, (profile) => profile.phone === phone).catch(throwCodeFailure);
}

export async function requestEmailChange(client: Client, address: string) {
  const reply = await client.call(contract.requestEmailChange, { email: normalizeEmail(address) });
  return { retryAfterSeconds: reply.retry_after };
}

export function changeEmail(client: Client, address: string, code: string): Promise<void> {
  const email = normalizeEmail(address);
  const hasHappened = (profile: Profile) => profile.isEmailConfirmed && normalizeEmail(profile.email ?? '') === email;
  const write = client.call(contract.changeEmail, { email, code });
  return settleByProfile(client, write, hasHappened).catch(throwCodeFailure);
}
