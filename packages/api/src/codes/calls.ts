import { createFailure, FailureError, failureOf, isRussianPhone } from '@medcabinet/domain';
import type { CallOptions, Client } from '../client/client.ts';
import { captchaChallenge } from './contract.ts';

export const loadCaptchaChallenge = (client: Client) => client.call(captchaChallenge, {});

/** Tells the back end that an SMS to a Russian number comes without a captcha token. */
export function captchaSkip(client: Client, phone: string): CallOptions {
  return { headers: isRussianPhone(phone) ? { [client.config.headers.captchaSkip]: 'true' } : {} };
}

/** For the `catch` of a call that checks a code: a bare 401 there means a wrong code, and no attempts a dead one. */
export function throwCodeFailure(error: unknown): never {
  const { reason, attemptsLeft, retryAfterSeconds } = failureOf(error);
  const isAboutCode = reason === undefined ? attemptsLeft !== undefined : /^wrong(Code|Credentials)$/.test(reason);
  if (!isAboutCode) throw error;
  const named = attemptsLeft === 0 ? 'codeExpired' : 'wrongCode';
  throw new FailureError(createFailure('invalid', { reason: named, attemptsLeft, retryAfterSeconds }));
}
