import * as z from 'zod/mini';
import { captchaField, codeSent } from '../codes/wire.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, nothing, seconds, text } from '../declaration/wire-types.ts';

const phone = text(40);
const email = text(254);
const code = text(20);
const password = text(1000);

const ownAccount = { family: 'account', access: { roles: PATIENT } } as const;
const change = { ...ownAccount, origin: 'assumed', method: 'POST' } as const;

export const requestPhoneChange = operation({
  ...change,
  id: 'requestPhoneChange',
  path: '/api/v1/profile/phone/send-code',
  input: z.strictObject({ phone, ...captchaField }),
  reply: codeSent,
});

export const changePhone = operation({
  ...change,
  id: 'changePhone',
  path: '/api/v1/profile/phone',
  checksCredentials: true,
  input: z.strictObject({ phone, code }),
  reply: nothing,
});

export const requestEmailChange = operation({
  ...change,
  id: 'requestEmailChange',
  path: '/api/v1/profile/email/send-code',
  input: z.strictObject({ email }),
  reply: codeSent,
});

/** Also confirms the address that was typed at registration. */
export const changeEmail = operation({
  ...change,
  id: 'changeEmail',
  path: '/api/v1/profile/email',
  checksCredentials: true,
  input: z.strictObject({ email, code }),
  reply: nothing,
});

/** Ends the account's other sessions. */
export const changePassword = operation({
  ...change,
  id: 'changePassword',
  path: '/api/v1/profile/change-password',
  checksCredentials: true,
  input: z.strictObject({ old_password: password, new_password: password, new_password_confirm: password }),
  reply: nothing,
});

/** For an account that has no password. `phone` is the account's own. */
export const addPassword = operation({
  ...change,
  id: 'addPassword',
  path: '/api/v1/profile/add-password',
  input: z.strictObject({ password, phone }),
  reply: nothing,
});

/** The caller's own first, then the most recently used. */
export const devices = operation({
  ...ownAccount,
  id: 'devices',
  origin: 'extension',
  method: 'GET',
  path: '/api/v1/devices',
  input: nothing,
  reply: listOf(
    z.strictObject({
      id,
      kind: z.enum(['mobile', 'computer', 'unknown']),
      name: z.string(),
      browser: z.nullish(z.string()),
      is_current: z.boolean(),
      signed_in_at: seconds,
      last_used_at: seconds,
    }),
  ),
});

export const revokeDevice = operation({
  id: 'revokeDevice',
  origin: 'extension',
  family: 'account',
  method: 'DELETE',
  path: '/api/v1/devices/{id}',
  access: { roles: PATIENT, owns: { id: 'device' } },
  input: z.strictObject({ id }),
  reply: nothing,
});

export const revokeOtherDevices = operation({
  ...ownAccount,
  id: 'revokeOtherDevices',
  origin: 'extension',
  method: 'POST',
  path: '/api/v1/devices/revoke-others',
  input: nothing,
  reply: nothing,
});
