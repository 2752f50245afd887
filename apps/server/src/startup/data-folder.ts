import { constants } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { causeOf, StartupError } from './startup-error.ts';

export async function prepareDataFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(`Cannot write to the data folder ${dataDir} (${causeOf(error)}). Set DATA_DIR to another.`);
  }
}
