import * as z from 'zod/mini';
import { captchaField, codeSent } from '../codes/wire.ts';
import { operation } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';

const restore = { origin: 'assumed', family: 'account', method: 'POST', access: 'public' } as const;

/** The phone or address that the code went to. */
const login = text(254);

export const restoreByPhone = operation({
  ...restore,
  id: 'restoreByPhone',
  path: '/api/v1/restore/phone',
  input: z.strictObject({ phone: text(40), ...captchaField }),
  reply: codeSent,
});

/** Answers alike whether or not the address belongs to a patient. */
export const restoreByEmail = operation({
  ...restore,
  id: 'restoreByEmail',
  path: '/api/v1/restore/email',
  input: z.strictObject({ email: text(254) }),
  reply: codeSent,
});

export const verifyRestoreCode = operation({
  ...restore,
  id: 'verifyRestoreCode',
  path: '/api/v1/restore/verify',
  checksCredentials: true,
  input: z.strictObject({ login, restore_code: text(20) }),
  reply: z.strictObject({ restore_token: z.string() }),
});

/** Signs the account out everywhere. */
export const restorePassword = operation({
  ...restore,
  id: 'restorePassword',
  path: '/api/v1/restore/password',
  checksCredentials: true,
  input: z.strictObject({ login, restore_token: text(200), password: text(1000), password_confirmation: text(1000) }),
  reply: nothing,
});
