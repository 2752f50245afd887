import { FolderInUseError } from '../database/folder-lock.ts';
import type { StoreSettings } from '../files/open-file-store.ts';
import { readS3Settings } from '../files/s3/settings.ts';
import { isOutOfRoom } from '../files/storage-faults.ts';
import type { DataSettings } from '../startup/operator-file.ts';
import { readDataSettings } from '../startup/settings.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';

export type BackupSettings = DataSettings & StoreSettings;

function explain(error: unknown, { dataDir }: BackupSettings): string {
  if (error instanceof FolderInUseError) {
    return `A running medcabinet holds the embedded database in ${dataDir}. Stop it first.`;
  }
  if (error instanceof StartupError) return error.message;
  if (isOutOfRoom(error)) return 'There is not enough room.';
  return causeOf(error) === 'ENOENT' ? 'There is no such file or folder.' : `It failed (${causeOf(error)}).`;
}

/** Ctrl+C reaches the task as a signal, so that it clears up after itself. A fault becomes one line after `failure`. */
export async function runOperatorTask<Result>(
  failure: string,
  task: (settings: BackupSettings, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const settings = { ...readDataSettings(process.env), s3: readS3Settings(process.env) };
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  return task(settings, stop.signal).catch((error: unknown) => {
    throw new StartupError(`${failure} ${stop.signal.aborted ? 'It was interrupted.' : explain(error, settings)}`);
  });
}
