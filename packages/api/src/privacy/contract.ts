import { ACCESS_SUBJECTS, CONSENT_KINDS, HEALTH_MODULES, READER_ROLES } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { captchaField, codeSent } from '../codes/wire.ts';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, nothing, seconds, text } from '../declaration/wire-types.ts';

const ownAccount = { origin: 'extension', family: 'account', access: { roles: PATIENT } } as const;

/** Those in force, and the recorded calls that the patient answered. */
export const consents = operation({
  ...ownAccount,
  id: 'consents',
  method: 'GET',
  path: '/api/v1/privacy/consents',
  input: nothing,
  reply: listOf(
    z.strictObject({
      kind: z.enum(CONSENT_KINDS),
      id,
      givenAt: z.optional(seconds),
      documents: z.optional(z.array(z.string())),
      version: z.optional(z.string()),
      personName: z.optional(z.string()),
      recipient: z.optional(z.string()),
      taskId: z.optional(id),
      modules: z.optional(z.array(z.enum(HEALTH_MODULES))),
    }),
  ),
});

/** The newest first, 20 at a time. `before` is the id of the last record that the caller has. */
export const accessLog = operation({
  ...ownAccount,
  id: 'accessLog',
  method: 'GET',
  path: '/api/v1/privacy/access-log',
  input: z.strictObject({ before: z.optional(id) }),
  reply: listOf(
    z.strictObject({
      id,
      readerName: z.optional(z.string()),
      role: z.enum(READER_ROLES),
      subject: z.enum(ACCESS_SUBJECTS),
      taskId: z.optional(id),
      personName: z.string(),
      firstAt: seconds,
      lastAt: seconds,
    }),
  ),
});

/** The link works for five minutes, and only while the session that asked for it lasts. */
export const archiveLink = operation({
  ...ownAccount,
  id: 'archiveLink',
  method: 'POST',
  path: '/api/v1/privacy/archive',
  input: nothing,
  reply: z.strictObject({ path: z.string() }),
});

export const deletionOutlook = operation({
  ...ownAccount,
  id: 'deletionOutlook',
  method: 'GET',
  path: '/api/v1/privacy/deletion',
  input: nothing,
  reply: z.strictObject({
    dependants: z.array(z.string()),
    openConsultations: z.int(),
    /** In kopecks. */
    unspent: z.int(),
    hasOpenPayment: z.boolean(),
    cards: z.array(z.strictObject({ name: z.string(), isOwn: z.boolean(), hasMembers: z.boolean() })),
    observers: z.int(),
    observedDiaries: z.int(),
  }),
});

export const requestDeletionCode = operation({
  ...ownAccount,
  id: 'requestDeletionCode',
  method: 'POST',
  path: '/api/v1/privacy/deletion/send-code',
  input: z.strictObject(captchaField),
  reply: codeSent,
});

/** Takes the password or the code. */
export const deleteAccount = operation({
  ...ownAccount,
  id: 'deleteAccount',
  method: 'POST',
  path: '/api/v1/privacy/deletion',
  checksCredentials: true,
  timeoutSeconds: 60,
  input: z.strictObject({ password: z.optional(text(1000)), code: z.optional(text(20)) }),
  reply: nothing,
});
