import { operations } from '@medcabinet/api/contract';
import { solveChallenge, type Challenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';

/** A `captcha_token` that is good for one request. */
export async function solvedCaptcha(origin: string): Promise<string> {
  const reply = await fetch(origin + operations.captchaChallenge.path, { method: 'POST' });
  const challenge = (await reply.json()) as Challenge;
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}
