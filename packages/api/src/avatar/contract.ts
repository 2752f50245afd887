import { FILE_RULES } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { nothing } from '../declaration/wire-types.ts';

/** A file replaces the photo, and null removes it. */
export const sendAvatar = operation({
  id: 'sendAvatar',
  origin: 'assumed',
  family: 'account',
  method: 'POST',
  path: '/api/v1/profile/avatar',
  access: { roles: PATIENT },
  timeoutSeconds: 60,
  maxFileBytes: FILE_RULES.avatar.maxBytes,
  input: z.strictObject({ avatar: z.nullable(z.file()) }),
  reply: nothing,
});
