import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const stampFile = join(root, 'node_modules', '.installed-from');

/** Installs unless the dependencies already came from this very lockfile. */
export function installIfStale() {
  const lockHash = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === lockHash) return;
  console.log('Installing dependencies. The first time this takes a minute or two.');
  // The build tools are development dependencies, which NODE_ENV=production would leave out.
  // Some of them disown odd-numbered Node releases, which is no reason to refuse to start.
  const options = ['--include=dev', '--ignore-scripts', '--engine-strict=false', '--loglevel=error'];
  // `npm pack --dry-run` hands its flag down, and still has to build.
  run('npm', ['ci', ...options, '--dry-run=false']);
  writeFileSync(stampFile, lockHash);
}
