import { EXPORT_FORMATS } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, text } from '../declaration/wire-types.ts';

const PATH = '/api/v1/exports';

/** Needs no tariff. Not for observers: a file would outlive their grant. */
const own = {
  origin: 'extension',
  family: 'health',
  access: { roles: PATIENT, owns: { clientId: 'person' } },
} as const;

export const exportContents = operation({
  ...own,
  id: 'exportContents',
  method: 'GET',
  path: `${PATH}/contents`,
  input: z.strictObject({ clientId: id }),
  reply: z.strictObject({ readings: z.int(), courses: z.int(), labReports: z.int() }),
});

/** `src` is a signed link, from which the file is streamed. */
export const exportLink = operation({
  ...own,
  id: 'exportLink',
  method: 'POST',
  path: `${PATH}/link`,
  input: z.strictObject({ clientId: id, format: z.enum(EXPORT_FORMATS), timeZone: text(64) }),
  reply: z.strictObject({ src: z.string() }),
});
