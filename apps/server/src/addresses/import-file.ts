import { openDatabase } from '../startup/open-database.ts';
import { describeDatabase, explainFailedImport, readWithinLimit, type DataSettings } from '../startup/operator-file.ts';
import { StartupError } from '../startup/startup-error.ts';
import { readPlaces } from './read-places.ts';
import { replacePlaces } from './replace-places.ts';

const MAX_MEGABYTES = 64;

/** Makes a file's places the whole directory, and says so in a line. The file is read before the database is opened. */
export async function importFile(file: string, storage: DataSettings): Promise<string> {
  try {
    const { places, repeats } = readPlaces(await readWithinLimit(file, MAX_MEGABYTES));
    const { db, close } = await openDatabase(storage);
    await replacePlaces(db, places).finally(close);
    const skipped = repeats > 0 ? ` Repeated addresses left out: ${repeats}.` : '';
    return `Imported ${file} into ${describeDatabase(storage)}. Places in the address list: ${places.length}.${skipped}`;
  } catch (error) {
    throw new StartupError(
      `Cannot import ${file}. ${explainFailedImport(error, storage)} The address list is unchanged.`,
    );
  }
}
