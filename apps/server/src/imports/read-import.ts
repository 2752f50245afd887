import { TRACKERS, type Tracker } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { files } from '../files/tables.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import type { FileFindings, Measurement } from './measurements.ts';
import { readMeasurements } from './read-measurements.ts';
import { BATCH_SIZE, inStatus } from './stored-imports.ts';
import { imports, type StoredImport } from './tables.ts';

const PROGRESS_EVERY_MS = 500;

/**
 * Passes the import's file through `take`, one metric's batch at a time, and keeps its progress up to date. Gives
 * `undefined` if the import was cancelled meanwhile.
 */
export async function readImport(
  { db, fileStore }: Services,
  { id, status, fileId, timeZone, uploadedAt, answers }: StoredImport,
  shutdown: AbortSignal,
  take: (tracker: Tracker, measurements: Measurement[]) => Promise<void>,
): Promise<FileFindings | undefined> {
  const [file] = fileId === null ? [] : await db.select().from(files).where(eq(files.id, fileId));
  if (!file) throw new Error('The import has no file');

  const stop = new AbortController();
  const onShutdown = () => stop.abort();
  let progress = 0;
  let report: Promise<void> | undefined;

  async function reportProgress() {
    const rows = await db.update(imports).set({ progress }).where(inStatus(id, status)).returning({ id: imports.id });
    if (rows.length === 0) stop.abort();
  }

  async function add(measurements: Measurement[]) {
    for (const tracker of TRACKERS) {
      const ofTracker = measurements.filter(({ metric }) => metric === tracker.id);
      for (let start = 0; start < ofTracker.length; start += BATCH_SIZE) {
        stop.signal.throwIfAborted();
        await take(tracker, ofTracker.slice(start, start + BATCH_SIZE));
      }
    }
  }

  shutdown.throwIfAborted();
  shutdown.addEventListener('abort', onShutdown);
  const timer = setInterval(() => {
    report ??= reportProgress()
      .catch((error: unknown) => logFault('import progress', error))
      .finally(() => (report = undefined));
  }, PROGRESS_EVERY_MS);
  try {
    // `now` is that of the upload, so that what is stored is what the preview showed.
    const options = { timeZone, now: uploadedAt, answers };
    const sink = { add, progress: (share: number) => void (progress = share) };
    return await fileStore.withPath(file.key, (path) => readMeasurements(path, options, sink, stop.signal));
  } catch (error) {
    // A cancellation also deletes the file, and the reader may be the first to notice.
    if ((await db.$count(imports, inStatus(id, status))) === 0) return undefined;
    throw error;
  } finally {
    clearInterval(timer);
    shutdown.removeEventListener('abort', onShutdown);
    await report;
  }
}
