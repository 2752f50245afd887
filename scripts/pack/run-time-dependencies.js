import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** Fastify's own, whose later versions need Node 22. `overrides` does not reach an installation, but a dependency does. */
const HELD_BACK = ['light-my-request'];

/**
 * What the root has to list: the server's libraries, without the siblings that are bundled into it.
 * An installation has no lockfile, so each is held at the version that was tested.
 */
export function runTimeDependencies() {
  const { packages } = readJson('package-lock.json');
  const locked = (name) => packages[`apps/server/node_modules/${name}`] ?? packages[`node_modules/${name}`];
  const names = Object.keys(readJson('apps/server/package.json').dependencies).filter((name) => !locked(name).link);
  return Object.fromEntries([...names, ...HELD_BACK].sort().map((name) => [name, locked(name).version]));
}
