import { FILE_RULES } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ANYONE_SIGNED_IN, operation } from '../declaration/declaration.ts';
import { wireFile } from './wire.ts';

/** Stores one file, for a form or a message to name by id. One that nothing has named within a week is removed. */
export const uploadFile = operation({
  id: 'uploadFile',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/files',
  access: { roles: ANYONE_SIGNED_IN },
  // Counted from the last byte that went, not from the first.
  timeoutSeconds: 60,
  maxFileBytes: FILE_RULES.attachment.maxBytes,
  input: z.strictObject({ file: z.file() }),
  reply: wireFile,
});
