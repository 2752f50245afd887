import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/**
 * What the root has to list: the server's libraries, without the siblings that are bundled into it.
 * An installation has no lockfile, so each is held at the version that was tested.
 */
export function runTimeDependencies() {
  const { packages } = readJson('package-lock.json');
  const locked = (name) => packages[`apps/server/node_modules/${name}`] ?? packages[`node_modules/${name}`];
  const names = Object.keys(readJson('apps/server/package.json').dependencies).filter((name) => !locked(name).link);
  return Object.fromEntries(names.sort().map((name) => [name, locked(name).version]));
}
