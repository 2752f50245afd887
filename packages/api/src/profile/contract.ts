import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { nothing } from '../declaration/wire-types.ts';
import { wirePerson } from './wire.ts';

/** Its `id` is the `clientId` of the account holder in health calls. */
export const profile = operation({
  id: 'profile',
  origin: 'assumed',
  family: 'account',
  method: 'GET',
  path: '/api/v1/profile',
  access: { roles: PATIENT },
  input: nothing,
  reply: z.strictObject({
    ...wirePerson.shape,
    has_health: z.optional(z.boolean()),
    has_legal_cloud: z.optional(z.boolean()),
    without_pass: z.optional(z.boolean()),
  }),
});
