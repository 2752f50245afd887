import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { emptyFolder, installPacked } from './install-packed.js';
import { assertReadmeExample } from './readme-example.js';

const project = emptyFolder();
const packedFiles = installPacked(project, ['domain', 'flows'], ['xstate']);

await test('flows ships no tests, and brings nothing with it but domain and xstate', () => {
  assert.deepEqual(
    packedFiles.filter((file) => /\.(test|fixtures|driver)\./.test(file)),
    [],
  );
  const installed = readdirSync(path.join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['@medcabinet', 'xstate']);
});

for (const library of ['domain', 'flows']) {
  await test(`the example in the README of ${library} prints what the README says`, () => {
    assertReadmeExample(project, library);
  });
}
