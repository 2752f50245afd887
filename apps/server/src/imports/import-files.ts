import { and, eq, inArray, isNotNull, lte, type SQL } from 'drizzle-orm';
import { removeFiles } from '../files/stored-files.ts';
import type { Services } from '../services.ts';
import { imports } from './tables.ts';

const WAITS_FOR_MS = 86_400_000;

const ABANDONED = 'Импорт не подтвердили за сутки, и мы удалили файл. Загрузите его ещё раз.';

export const NO_PREVIEW = { questions: [], answers: {}, otherOwner: null, metrics: [], skipped: [], notes: [] };

async function removeSpent(services: Services, which?: SQL) {
  const isSpent = inArray(imports.status, ['stored', 'undoing', 'undone', 'failed']);
  const spent = await services.db
    .select({ fileId: imports.fileId })
    .from(imports)
    .where(and(which, isSpent, isNotNull(imports.fileId)));
  const ids = spent.flatMap(({ fileId }) => fileId ?? []);
  if (ids.length > 0) await removeFiles(services, ids);
}

/** Deletes the uploaded file if the import has no more use for it. */
export const removeSpentFile = (services: Services, importId: number) =>
  removeSpent(services, eq(imports.id, importId));

/** Also takes the files that a crash or a failed job left behind. */
export async function removeAbandonedImports(services: Services): Promise<void> {
  await services.db
    .update(imports)
    .set({ status: 'failed', problem: ABANDONED, ...NO_PREVIEW })
    .where(and(inArray(imports.status, ['asking', 'ready']), lte(imports.uploadedAt, services.now() - WAITS_FOR_MS)));
  await removeSpent(services);
}
