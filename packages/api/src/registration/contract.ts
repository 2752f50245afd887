import * as z from 'zod/mini';
import { captchaField, codeSent } from '../codes/wire.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';
import { personInputFields } from '../profile/person-fields.ts';

const phone = text(40);

const entry = { family: 'account', method: 'POST', access: 'public' } as const;

/** Sends the code. It opens no account. */
export const registerByPhone = operation({
  ...entry,
  id: 'registerByPhone',
  origin: 'spec',
  path: '/api/v1/register-by-phone',
  input: z.strictObject({ phone, ...captchaField }),
  reply: codeSent,
});

/** Opens an account with no password and an empty profile. */
export const registerByCode = operation({
  ...entry,
  id: 'registerByCode',
  origin: 'assumed',
  path: '/api/v1/register-by-code',
  checksCredentials: true,
  input: z.strictObject({
    phone,
    code: text(20),
    /** Required by a back end with the `consent` capability, and sent to no other. */
    consent: z.optional(z.strictObject({ version: text(100), documents: z.array(text(500)).check(z.maxLength(50)) })),
  }),
  reply: z.strictObject({ token: z.string() }),
});

/**
 * Finishes a registration in one call; the password may be left for later. It takes the token that
 * `registerByCode` gave, so that nobody opens an account for a phone that they have not proved to be theirs.
 */
export const register = operation({
  ...entry,
  id: 'register',
  origin: 'assumed',
  path: '/api/v1/register',
  access: { roles: PATIENT },
  input: z.strictObject({
    ...personInputFields,
    phone,
    email: text(300),
    password: z.optional(text(1000)),
    password_confirmation: z.optional(text(1000)),
  }),
  reply: nothing,
});
