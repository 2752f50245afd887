import * as z from 'zod/mini';
import { operation } from '../declaration/declaration.ts';
import { nothing } from '../declaration/wire-types.ts';

/** An ALTCHA proof-of-work challenge. A POST, so that no cache hands one out twice. */
export const captchaChallenge = operation({
  id: 'captchaChallenge',
  origin: 'extension',
  family: 'account',
  method: 'POST',
  path: '/api/v1/captcha/challenge',
  access: 'public',
  input: nothing,
  reply: z.strictObject({
    parameters: z.strictObject({
      algorithm: z.string(),
      nonce: z.string(),
      salt: z.string(),
      cost: z.int(),
      keyLength: z.int(),
      keyPrefix: z.string(),
      data: z.strictObject({ validUntil: z.int() }),
    }),
    signature: z.string(),
  }),
});
