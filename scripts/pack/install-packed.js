import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runNpm } from '../run-npm.js';
import { REPOSITORY } from '../storybook/build.js';

const PACKAGES = ['--workspace', '@medcabinet/domain', '--workspace', '@medcabinet/ui'];
const TOOLS = ['react', 'react-dom', 'vite', 'typescript', '@types/node', '@types/react', '@types/react-dom'];

function atOurVersion(name) {
  const { version } = JSON.parse(readFileSync(path.join(REPOSITORY, 'node_modules', name, 'package.json'), 'utf8'));
  return `${name}@${version}`;
}

/** Makes `folder` an app as a stranger would have it: no Vite config, no plugins, and our two tarballs. */
export function installPacked(folder) {
  runNpm(REPOSITORY, 'run', 'build', ...PACKAGES);
  const packed = JSON.parse(runNpm(REPOSITORY, 'pack', '--json', '--pack-destination', folder, ...PACKAGES));
  cpSync(path.join(import.meta.dirname, 'app'), folder, { recursive: true });
  renameSync(path.join(folder, 'tsconfig.installed.json'), path.join(folder, 'tsconfig.json'));
  const manifest = { private: true, type: 'module', scripts: { compile: 'tsc', build: 'vite build' } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  const tarballs = packed.map(({ filename }) => `./${filename}`);
  runNpm(
    folder,
    'install',
    '--prefer-offline',
    '--no-audit',
    '--engine-strict',
    ...tarballs,
    ...TOOLS.map(atOurVersion),
  );
  return packed.flatMap(({ files }) => files.map((file) => file.path));
}
