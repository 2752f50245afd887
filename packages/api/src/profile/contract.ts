import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';
import { personInputFields } from './person-fields.ts';
import { profileRoute } from './route.ts';
import { wireProfile } from './wire.ts';

/** Its `id` is the `clientId` of the account holder in health calls. */
export const profile = operation({
  ...profileRoute,
  origin: 'assumed',
  input: nothing,
  reply: wireProfile,
});

const contacts = z.optional(z.array(text(300)).check(z.maxLength(100)));

/** A field that is left out stays as it is; null or an empty value clears it. */
export const updateProfile = operation({
  id: 'updateProfile',
  origin: 'assumed',
  family: 'account',
  method: 'PUT',
  path: '/api/v1/profile',
  access: { roles: PATIENT },
  input: z.strictObject({
    ...personInputFields,
    /** Kept unconfirmed. A confirmed address is changed only with a code. */
    email: z.optional(text(300)),
    address: z.optional(text(4000)),
    additional_phones: contacts,
    additional_emails: contacts,
  }),
  reply: wireProfile,
});
