import { and, eq } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { files } from './tables.ts';

/** By id a file is its uploader's alone. Others come by it through a task or a message, with a signed link. */
export const countReachableFiles: CountReachable = (db, { accountId }, id) =>
  db.$count(files, and(eq(files.id, id), eq(files.accountId, accountId)));
