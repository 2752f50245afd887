import { IMPORT_FILE_RULES, TRACKER_IDS } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, nothing, text } from '../declaration/wire-types.ts';
import { writesDiary } from '../diary/declare.ts';
import { wireImport, wireImportSummary } from './wire.ts';

const extension = { origin: 'extension', family: 'health' } as const;

/** Looking at an import and taking it back need no tariff. Observers see none. */
const ownImport = { roles: PATIENT, owns: { id: 'import' } } as const;

/** Takes a file, which is read afterwards into a preview. The same file again, while the first waits, is that one. */
export const uploadImport = operation({
  ...extension,
  id: 'uploadImport',
  method: 'POST',
  path: '/api/v1/imports',
  access: writesDiary(),
  // Counted from the last byte that went.
  timeoutSeconds: 60,
  maxFileBytes: IMPORT_FILE_RULES.maxBytes,
  streamsFile: true,
  input: z.strictObject({ clientId: id, timeZone: text(100), file: z.file() }),
  reply: wireImport,
});

/** Newest first. */
export const diaryImports = operation({
  ...extension,
  id: 'diaryImports',
  method: 'GET',
  path: '/api/v1/imports',
  access: { roles: PATIENT, owns: { clientId: 'person' } },
  input: z.strictObject({ clientId: id }),
  reply: z.array(wireImportSummary),
});

export const diaryImport = operation({
  ...extension,
  id: 'diaryImport',
  method: 'GET',
  path: '/api/v1/imports/{id}',
  access: ownImport,
  input: z.strictObject({ id }),
  reply: wireImport,
});

/** Has the file read again with these answers, in place of any earlier ones. */
export const answerImport = operation({
  ...extension,
  id: 'answerImport',
  method: 'POST',
  path: '/api/v1/imports/{id}/answers',
  access: writesDiary(),
  input: z.strictObject({
    clientId: id,
    id,
    answers: z.array(z.strictObject({ question: text(200), option: text(200) })).check(z.maxLength(500)),
  }),
  reply: wireImport,
});

/** Begins to store the chosen metrics. A repeat changes nothing. */
export const storeImport = operation({
  ...extension,
  id: 'storeImport',
  method: 'POST',
  path: '/api/v1/imports/{id}/store',
  access: writesDiary(),
  input: z.strictObject({
    clientId: id,
    id,
    metrics: z.array(z.enum(TRACKER_IDS)).check(z.minLength(1), z.maxLength(TRACKER_IDS.length)),
    /** Needed when the import has an `otherOwner`. */
    isOwnerConfirmed: z.optional(z.boolean()),
  }),
  reply: wireImport,
});

/** Stops the storing if it is under way, and takes out what the import has added. A repeat changes nothing. */
export const undoImport = operation({
  ...extension,
  id: 'undoImport',
  method: 'POST',
  path: '/api/v1/imports/{id}/undo',
  access: ownImport,
  input: z.strictObject({ id }),
  reply: wireImport,
});

/** Forgets an import that has nothing in the diary, and deletes its file. */
export const discardImport = operation({
  ...extension,
  id: 'discardImport',
  method: 'DELETE',
  path: '/api/v1/imports/{id}',
  access: ownImport,
  input: z.strictObject({ id }),
  reply: nothing,
});
