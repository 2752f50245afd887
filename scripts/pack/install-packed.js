import { cpSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runNpm } from '../run-npm.js';
import { root } from '../run.js';
import { LIBRARIES } from './libraries.js';

const TOOLS = ['react', 'react-dom', 'vite', 'typescript', '@types/node', '@types/react', '@types/react-dom'];

function atOurVersion(name) {
  const { version } = JSON.parse(readFileSync(path.join(root, 'node_modules', name, 'package.json'), 'utf8'));
  return `${name}@${version}`;
}

/** It is removed when the process ends. */
export function emptyFolder() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'medcabinet-pack-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Installs the tarballs of `libraries` in `folder`, beside `others`. Returns the files they hold. */
export function installPacked(folder, libraries, others) {
  const workspaces = libraries.map((library) => `--workspace=@medcabinet/${library}`);
  const packed = JSON.parse(runNpm(root, 'pack', '--json', '--pack-destination', folder, ...workspaces));
  const tarballs = packed.map(({ filename }) => `./${filename}`);
  const options = ['--prefix', '.', '--prefer-offline', '--no-audit', '--engine-strict'];
  runNpm(folder, 'install', ...options, ...tarballs, ...others.map(atOurVersion));
  return packed.flatMap(({ files }) => files.map((file) => file.path));
}

/** Makes `folder` an app as a stranger would have it: no Vite config, no plugins, and our tarballs. */
export function installPackedApp(folder) {
  cpSync(path.join(import.meta.dirname, 'app'), folder, { recursive: true });
  renameSync(path.join(folder, 'tsconfig.installed.json'), path.join(folder, 'tsconfig.json'));
  const manifest = { private: true, type: 'module', scripts: { compile: 'tsc', build: 'vite build' } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  return installPacked(folder, LIBRARIES, TOOLS);
}
