import * as z from 'zod/mini';
import { captchaField, codeSent } from '../codes/wire.ts';
import { ANYONE_SIGNED_IN, operation } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';

/** A phone in any usual spelling, or a confirmed e-mail address. */
const loginName = text(254);
const phone = text(40);
const signedIn = z.strictObject({ token: z.string() });

const entry = { family: 'account', method: 'POST', access: 'public' } as const;

export const checkIdentity = operation({
  ...entry,
  id: 'checkIdentity',
  origin: 'assumed',
  path: '/api/v1/check-identity',
  input: z.strictObject({ login: phone }),
  reply: z.strictObject({ exist: z.boolean() }),
});

export const sendCodeByPhone = operation({
  ...entry,
  id: 'sendCodeByPhone',
  origin: 'spec',
  path: '/api/v1/send-code-by-phone',
  input: z.strictObject({ phone, ...captchaField }),
  reply: codeSent,
});

export const loginByPhone = operation({
  ...entry,
  id: 'loginByPhone',
  origin: 'spec',
  path: '/api/v1/login-by-phone',
  checksCredentials: true,
  input: z.strictObject({ phone, code: text(20) }),
  reply: signedIn,
});

/** Our server needs no `remember_me`: the cabinet itself decides whether a token outlives the tab. */
export const login = operation({
  ...entry,
  id: 'login',
  origin: 'assumed',
  path: '/api/v1/login',
  checksCredentials: true,
  input: z.strictObject({ login: loginName, password: text(1000), remember_me: z.optional(z.boolean()) }),
  reply: signedIn,
});

export const logout = operation({
  id: 'logout',
  origin: 'assumed',
  family: 'account',
  method: 'POST',
  path: '/api/v1/logout',
  access: { roles: ANYONE_SIGNED_IN },
  input: nothing,
  reply: nothing,
});

/** Exists in demo mode only, where it stands in for the patient's phone and mailbox. Newest first. */
export const demoOutbox = operation({
  id: 'demoOutbox',
  origin: 'extension',
  family: 'account',
  method: 'GET',
  path: '/demo/outbox',
  access: 'public',
  input: nothing,
  reply: z.array(z.strictObject({ to: z.string(), text: z.string() })),
});
