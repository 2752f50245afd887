import * as z from 'zod/mini';
import { ADMIN, operation } from '../declaration/declaration.ts';
import { id, nothing, text } from '../declaration/wire-types.ts';

const desk = { origin: 'extension', family: 'account', method: 'POST' } as const;

/** Gives a `token` where no second factor is asked for. Otherwise it gives a `ticket` for `deskConfirmSignIn`. */
export const deskSignIn = operation({
  ...desk,
  id: 'deskSignIn',
  path: '/api/v1/desk/sign-in',
  access: 'public',
  checksCredentials: true,
  input: z.strictObject({ login: text(254), password: text(1000) }),
  reply: z.strictObject({
    token: z.optional(z.string()),
    ticket: z.optional(z.string()),
    enrolment: z.optional(z.strictObject({ key: z.string(), uri: z.string() })),
  }),
});

/** A wrong or used code gives 422. A ticket that is spent or too old gives 409, and the sign-in starts again. */
export const deskConfirmSignIn = operation({
  ...desk,
  id: 'deskConfirmSignIn',
  path: '/api/v1/desk/sign-in/code',
  access: 'public',
  input: z.strictObject({ ticket: text(200), code: text(20) }),
  reply: z.strictObject({ token: z.string() }),
});

/** Signs the member out everywhere. They enrol again at their next sign-in. Nobody resets their own. */
export const deskResetSecondFactor = operation({
  ...desk,
  id: 'deskResetSecondFactor',
  path: '/api/v1/desk/staff/{staff_id}/reset-second-factor',
  access: { roles: ADMIN, owns: { staff_id: 'staff' } },
  input: z.strictObject({ staff_id: id }),
  reply: nothing,
});
