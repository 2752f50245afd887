import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runNpm } from '../../run-npm.js';
import { root } from '../../run.js';

const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity });

/** What a fresh clone would hold if the working tree were committed. */
function cloneWorkingTree(clone) {
  const files = git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(clone, file));
  }
  git(clone, 'init', '--quiet');
  git(clone, 'add', '--all');
  git(clone, '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--no-gpg-sign', '-qm', 'Install');
}

function timed(step, perform) {
  const startedAt = Date.now();
  const result = perform();
  console.log(`${step} took ${Math.round((Date.now() - startedAt) / 1000)} s`);
  return result;
}

/** Installs the product into two empty projects: from the tarball of a fresh clone, and from that clone's git URL. */
export default function installProduct({ projects }) {
  const folder = process.env.INSTALL_FOLDER;
  const clone = join(folder, 'clone');
  // Left by `npm run`, they would hand the checkout's settings down to the installs.
  for (const name of ['npm_config_local_prefix', 'npm_config_engine_strict']) delete process.env[name];
  // The second build then takes what the first one made.
  process.env.TURBO_CACHE_DIR = join(folder, 'build-cache');
  process.env.npm_config_prefer_offline = 'true';

  cloneWorkingTree(clone);
  const tarball = timed('npm pack', () => runNpm(clone, 'pack').trim().split('\n').at(-1));
  const sources = { tarball: join(clone, tarball), git: `git+${pathToFileURL(clone).href}` };
  for (const { name, use } of projects) {
    mkdirSync(use.installedIn);
    writeFileSync(join(use.installedIn, 'package.json'), '{}');
    timed(`Installing from ${name}`, () =>
      runNpm(use.installedIn, 'install', '--no-audit', '--engine-strict', sources[name]),
    );
  }
}
