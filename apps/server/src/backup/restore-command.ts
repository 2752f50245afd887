import { text } from 'node:stream/consumers';
import type { FileStore } from '../files/file-store.ts';
import { describeStore, openFileStore } from '../files/open-file-store.ts';
import { describeDatabase } from '../startup/operator-file.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { readArchive, type Entry } from './archive.ts';
import { checkArchive, placeOf } from './check-archive.ts';
import { connectTarget } from './connections.ts';
import { beginLoading } from './load-tables.ts';
import { runOperatorTask, type BackupSettings } from './operator-task.ts';

async function takeBack(store: FileStore, keys: string[], settings: BackupSettings) {
  try {
    for (const key of keys) await store.remove(key);
  } catch (error) {
    process.stderr.write(`Some files remain in ${describeStore(settings)} (${causeOf(error)}). Delete them.\n`);
  }
}

async function restore(file: string, settings: BackupSettings, signal: AbortSignal): Promise<string> {
  const manifest = await checkArchive(file, signal);
  const store = await openFileStore(settings);
  const target = await connectTarget(settings);
  const written: string[] = [];
  try {
    const loading = await beginLoading(target.query, manifest);
    if (!(await store.isEmpty())) {
      throw new StartupError(`There are already files in ${describeStore(settings)}. Restore into an empty one.`);
    }
    async function load({ name, content }: Entry) {
      const { table, key } = placeOf(name);
      if (key) {
        written.push(key);
        return store.write(key, content);
      }
      const json = await text(content);
      if (table) await loading.addRows(table, json);
    }
    await readArchive(file, load, signal);
    await loading.finish();
    signal.throwIfAborted();
  } catch (error) {
    await takeBack(store, written, settings);
    await target.close();
    throw error;
  }
  // The files stay whatever comes of this: a commit whose answer is lost may still have happened.
  await target
    .commit()
    .catch((error: unknown) => {
      throw new StartupError(
        `The database did not confirm the last step (${causeOf(error)}). If it is empty, empty ${describeStore(settings)} and try again.`,
      );
    })
    .finally(target.close);
  return `Restored the backup of ${manifest.createdAt} to ${describeDatabase(settings)}, with ${written.length} files in ${describeStore(settings)}.`;
}

export async function restoreCommand(file: string): Promise<void> {
  const outcome = await runOperatorTask(`Cannot restore ${file}.`, (settings, signal) =>
    restore(file, settings, signal),
  );
  process.stdout.write(`${outcome}\n`);
}
