import { createFailure, FailureError, failureOf } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { captchaSkip, throwCodeFailure } from '../codes/calls.ts';
import * as contract from './restore-contract.ts';

/** `login` is a phone's digits or an e-mail address, here and below. */
export async function requestRestoreCode(
  client: Client,
  login: string,
  captchaToken?: string,
): Promise<{ retryAfterSeconds?: number }> {
  const reply = await (login.includes('@')
    ? client.call(contract.restoreByEmail, { email: login })
    : client.call(contract.restoreByPhone, { phone: login, captcha_token: captchaToken }, captchaSkip(client, login)));
  return { retryAfterSeconds: reply.retry_after };
}

/** Resolves with the proof that `saveRestoredPassword` takes. */
export async function confirmRestoreCode(client: Client, login: string, code: string): Promise<string> {
  const reply = await client.call(contract.verifyRestoreCode, { login, restore_code: code }).catch(throwCodeFailure);
  return reply.restore_token;
}

export async function saveRestoredPassword(
  client: Client,
  { login, proof, password }: { login: string; proof: string; password: string },
): Promise<void> {
  const input = { login, restore_token: proof, password, password_confirmation: password };
  try {
    await client.call(contract.restorePassword, input);
  } catch (error) {
    // The only credential here is the proof, so a bare 401 says that it has run out.
    if (failureOf(error).reason !== 'wrongCredentials') throw error;
    throw new FailureError(createFailure('invalid', { reason: 'codeExpired' }));
  }
}
