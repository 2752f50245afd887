import { eq, gt } from 'drizzle-orm';
import { isBackupRunning } from '../../backup/backup-lock.ts';
import type { Job } from '../../jobs/job.ts';
import { logFault } from '../../log-fault.ts';
import type { Services } from '../../services.ts';
import { doomedFiles } from '../tables.ts';

const BATCH = 200;

/** A key is forgotten only after its content has gone, so a crash at any point loses no work. */
export async function removeDoomedFiles({ db, fileStore }: Services, signal?: AbortSignal): Promise<void> {
  let [after, stuck] = ['', 0];
  for (;;) {
    const batch = await db
      .select()
      .from(doomedFiles)
      .where(gt(doomedFiles.key, after))
      .orderBy(doomedFiles.key)
      .limit(BATCH);
    if (batch.length === 0 || (await isBackupRunning(db))) break;
    for (const { key } of batch) {
      signal?.throwIfAborted();
      after = key;
      try {
        await fileStore.remove(key);
        await db.delete(doomedFiles).where(eq(doomedFiles.key, key));
      } catch (error) {
        // One file that will not go must not shield those behind it.
        if (stuck++ === 0) logFault('file removal', error);
      }
    }
  }
  if (stuck > 0) throw new Error(`${stuck} deleted files are still in the store`);
}

export const removeDoomedFilesJob: Job<object> = {
  name: 'remove-doomed-files',
  run: (_, services, signal) => removeDoomedFiles(services, signal),
  // The hourly sweep goes on trying.
  onFailure: async () => {},
};
