import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';

export const loginByTemporaryToken = operation({
  id: 'loginByTemporaryToken',
  origin: 'spec',
  family: 'account',
  method: 'POST',
  path: '/api/v1/login-by-temporary-token',
  access: 'public',
  checksCredentials: true,
  input: z.strictObject({ token: text(2000) }),
  reply: z.strictObject({ token: z.string() }),
});

/** Part of the `devices` capability. The token works once, and only while the session that asked for it lasts. */
export const createTemporaryToken = operation({
  id: 'createTemporaryToken',
  origin: 'extension',
  family: 'account',
  method: 'POST',
  path: '/api/v1/temporary-token',
  access: { roles: PATIENT },
  input: nothing,
  reply: z.strictObject({ token: z.string(), expires_in: z.int() }),
});
