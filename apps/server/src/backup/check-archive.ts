import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { readArchive, type Entry } from './archive.ts';
import { MANIFEST, parseManifest, type Manifest } from './manifest.ts';
import { splitMigrations } from './migrations.ts';

/** A key becomes a path in the data folder, so it may hold no dot or slash. */
const ENTRY_NAME = /^(?:tables\/(?<table>\w+)\/\d+\.json|files\/(?<key>[\w-]+))$/;

export const placeOf = (name: string): { table?: string; key?: string } => ENTRY_NAME.exec(name)?.groups ?? {};

/** Reads the whole archive and changes nothing. */
export async function checkArchive(path: string, signal?: AbortSignal): Promise<Manifest> {
  if (!(await stat(path)).isFile()) throw new StartupError('It is not a file.');
  let manifest: Manifest | undefined;
  async function check({ name, content }: Entry) {
    if (!manifest && name === MANIFEST) {
      manifest = parseManifest(await text(content));
      splitMigrations(manifest.migration);
      return;
    }
    if (!manifest || !ENTRY_NAME.test(name)) throw new Error('it has a foreign entry');
    for await (const _ of content);
  }
  try {
    await readArchive(path, check, signal);
    if (!manifest) throw new Error('it is empty');
    return manifest;
  } catch (error) {
    if (error instanceof StartupError || signal?.aborted || causeOf(error) === 'EACCES') throw error;
    throw new StartupError(`It is cut short, corrupted or not a backup (${causeOf(error)}).`);
  }
}
