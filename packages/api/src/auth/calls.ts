import { createFailure, FailureError, failureOf, isRussianPhone } from '@medcabinet/domain';
import { buildRequest } from '../client/build-request.ts';
import type { Client } from '../client/client.ts';
import * as contract from './contract.ts';

export async function isPhoneRegistered(client: Client, phone: string): Promise<boolean> {
  return (await client.call(contract.checkIdentity, { login: phone })).exist;
}

/** Never repeated by itself: every repeat is another SMS. */
export async function requestSignInCode(client: Client, phone: string): Promise<{ retryAfterSeconds?: number }> {
  const headers = isRussianPhone(phone) ? { [client.config.headers.captchaSkip]: 'true' } : {};
  const reply = await client.call(contract.sendCodeByPhone, { phone }, { headers });
  return { retryAfterSeconds: reply.retry_after };
}

/** Resolves with the token. */
export async function signInByCode(client: Client, phone: string, code: string): Promise<string> {
  try {
    return (await client.call(contract.loginByPhone, { phone, code })).token;
  } catch (error) {
    const { reason, attemptsLeft, retryAfterSeconds } = failureOf(error);
    if (reason !== 'wrongCredentials' && reason !== 'wrongCode') throw error;
    const details = {
      reason: attemptsLeft === 0 ? 'codeExpired' : 'wrongCode',
      attemptsLeft,
      retryAfterSeconds,
    } as const;
    throw new FailureError(createFailure('invalid', details));
  }
}

/** Resolves with the token. */
export async function signInByPassword(client: Client, login: string, password: string): Promise<string> {
  return (await client.call(contract.login, { login, password })).token;
}

/** The device forgets the session at once, even offline. The promise tells whether the server has revoked it too. */
export async function signOut({ config, session, internal }: Client): Promise<boolean> {
  const request = buildRequest(config, contract.logout, {}, session.get().token);
  session.end();
  return internal.exchange(request).then(
    ({ status }) => status < 300,
    () => false,
  );
}

/** The text of the newest message that the demo would have sent to this phone. */
export async function readDemoSms(client: Client, phone: string): Promise<string | undefined> {
  const outbox = await client.call(contract.demoOutbox, {});
  return outbox.find(({ to }) => to.replace(/\D/g, '') === phone)?.text;
}
