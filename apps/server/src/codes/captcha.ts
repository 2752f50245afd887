import { randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import * as z from 'zod/mini';
import { attemptCounters } from '../auth/tables.ts';
import { because, Refusal } from '../calls/refusal.ts';
import { keyFor } from '../keys/key-for.ts';
import type { Services } from '../services.ts';

const LIFETIME_MS = 600_000;

/** The browser finds the counter by trying from zero, so its range fixes the work: no patient draws an unlucky puzzle. */
const COST = 2000;
const COUNTERS = [100, 200] as const;

/** ALTCHA's own payload, which travels as Base64 of JSON. */
const payload = z.object({
  challenge: z.object({
    parameters: z.object({
      algorithm: z.string(),
      nonce: z.string(),
      salt: z.string(),
      cost: z.int(),
      keyLength: z.int(),
      keyPrefix: z.string(),
      data: z.object({ validUntil: z.int() }),
    }),
    signature: z.string(),
  }),
  solution: z.object({ counter: z.int(), derivedKey: z.string() }),
});

function readToken(token: string) {
  try {
    return z.parse(payload, JSON.parse(atob(token)));
  } catch {
    return undefined;
  }
}

const captchaKey = async (services: Services) => (await keyFor(services, 'captcha')).toString('hex');

export async function newChallenge(services: Services) {
  // The library's own expiry reads the system clock, not ours, so the deadline goes in the signed data.
  const data = { validUntil: services.now() + LIFETIME_MS };
  const { parameters, signature = '' } = await createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: COST,
    counter: randomInt(...COUNTERS),
    data,
    deriveKey,
    hmacSignatureSecret: await captchaKey(services),
  });
  const { algorithm, nonce, salt, cost, keyLength, keyPrefix } = parameters;
  return { parameters: { algorithm, nonce, salt, cost, keyLength, keyPrefix, data }, signature };
}

/** Refuses unless the token solves a live challenge of ours that nobody has used. */
export async function spendCaptcha(services: Services, token = ''): Promise<void> {
  const { db, now } = services;
  const failed = new Refusal(422, because('captchaFailed'));
  const solved = readToken(token);
  if (!solved) throw failed;
  const { nonce, data } = solved.challenge.parameters;
  if (data.validUntil <= now()) throw failed;
  const { verified } = await verifySolution({
    ...solved,
    deriveKey,
    hmacSignatureSecret: await captchaKey(services),
  });
  if (!verified) throw failed;

  const [firstUse] = await db
    .insert(attemptCounters)
    .values({ key: `captcha:${nonce}`, count: 1, expiresAt: data.validUntil })
    .onConflictDoNothing()
    .returning();
  if (!firstUse) throw failed;
}
