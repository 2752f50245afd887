import { buildRequest } from '../client/build-request.ts';
import type { Client } from '../client/client.ts';
import { captchaSkip, throwCodeFailure } from '../codes/calls.ts';
import * as contract from './login-contract.ts';

export async function isPhoneRegistered(client: Client, phone: string): Promise<boolean> {
  return (await client.call(contract.checkIdentity, { login: phone })).exist;
}

/** Never repeated by itself: every repeat is another SMS. */
export async function requestSignInCode(
  client: Client,
  phone: string,
  captchaToken?: string,
): Promise<{ retryAfterSeconds?: number }> {
  const input = { phone, captcha_token: captchaToken };
  const reply = await client.call(contract.sendCodeByPhone, input, captchaSkip(client, phone));
  return { retryAfterSeconds: reply.retry_after };
}

/** Resolves with the token. */
export async function signInByCode(client: Client, phone: string, code: string): Promise<string> {
  return (await client.call(contract.loginByPhone, { phone, code }).catch(throwCodeFailure)).token;
}

/** Resolves with the token. */
export async function signInByPassword(
  client: Client,
  login: string,
  password: string,
  isRemembered?: boolean,
): Promise<string> {
  return (await client.call(contract.login, { login, password, remember_me: isRemembered })).token;
}

/** The device forgets the session at once, even offline. The promise tells whether the server has revoked it too. */
export async function signOut(client: Client, { keepsDrafts = false } = {}): Promise<boolean> {
  const { config, session, internal } = client;
  const request = buildRequest(config, contract.logout, {}, session.get().token);
  if (keepsDrafts) session.expire();
  else session.end();
  return internal.exchange(request).then(
    ({ status }) => status < 300,
    () => false,
  );
}
