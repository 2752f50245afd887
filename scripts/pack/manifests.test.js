import { expect, test } from 'vitest';
import { readJson, runTimeDependencies } from './run-time-dependencies.js';

const manifest = readJson('package.json');

test('the root installs what the server needs, and no more', () => {
  expect(manifest.dependencies, 'Run `npm run update:dependencies`').toEqual(runTimeDependencies());
});

test('every workspace has the version of the release', () => {
  const workspaces = Object.values(readJson('package-lock.json').packages).filter(({ link }) => link);
  const versions = workspaces.map(({ resolved }) => readJson(`${resolved}/package.json`).version);
  expect([...new Set(versions)]).toEqual([manifest.version]);
});
