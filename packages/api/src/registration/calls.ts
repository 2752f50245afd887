import type { Client } from '../client/client.ts';
import { captchaSkip, throwCodeFailure } from '../codes/calls.ts';
import * as contract from './contract.ts';

/** Never repeated by itself: every repeat is another SMS. */
export async function requestRegistrationCode(
  client: Client,
  phone: string,
  captchaToken?: string,
): Promise<{ retryAfterSeconds?: number }> {
  const input = { phone, captcha_token: captchaToken };
  const reply = await client.call(contract.registerByPhone, input, captchaSkip(client, phone));
  return { retryAfterSeconds: reply.retry_after };
}

/** Call it only once the patient has accepted the configured documents. Resolves with the new account's token. */
export async function registerByCode(client: Client, phone: string, code: string): Promise<string> {
  const { documents, documentsVersion } = client.config;
  const consent = (await client.supports('consent'))
    ? { version: documentsVersion, documents: documents.map(({ title }) => title) }
    : undefined;
  return (await client.call(contract.registerByCode, { phone, code, consent }).catch(throwCodeFailure)).token;
}
