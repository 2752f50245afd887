import { readFile, stat } from 'node:fs/promises';
import { FolderInUseError } from '../database/folder-lock.ts';
import { openDatabase } from '../startup/open-database.ts';
import type { Settings } from '../startup/settings.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { readPlaces } from './read-places.ts';
import { replacePlaces } from './replace-places.ts';

const MAX_MEGABYTES = 64;

type DataSettings = Pick<Settings, 'databaseUrl' | 'dataDir'>;

async function readWithinLimit(file: string): Promise<Buffer> {
  const found = await stat(file);
  if (!found.isFile()) throw new StartupError('It is not a file.');
  if (found.size > MAX_MEGABYTES * 2 ** 20) throw new StartupError(`It is larger than ${MAX_MEGABYTES} MB.`);
  return readFile(file);
}

function explain(error: unknown, { dataDir }: DataSettings): string {
  if (error instanceof FolderInUseError) {
    return `A running medcabinet holds the embedded database in ${dataDir}. Stop it, import, and start it again.`;
  }
  if (error instanceof StartupError) return error.message;
  return causeOf(error) === 'ENOENT' ? 'There is no such file.' : `It failed (${causeOf(error)}).`;
}

/** Makes a file's places the whole directory, and says so in a line. The file is read before the database is opened. */
export async function importFile(file: string, storage: DataSettings): Promise<string> {
  try {
    const { places, repeats } = readPlaces(await readWithinLimit(file));
    const { db, close } = await openDatabase(storage);
    await replacePlaces(db, places).finally(close);
    const skipped = repeats > 0 ? ` Repeated addresses left out: ${repeats}.` : '';
    return `Imported ${file}. Places in the address list: ${places.length}.${skipped}`;
  } catch (error) {
    throw new StartupError(`Cannot import ${file}. ${explain(error, storage)} The address list is unchanged.`);
  }
}
