import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { emptyFolder, installPacked } from './install-packed.js';

const project = emptyFolder();
const packedFiles = installPacked(project, '@medcabinet/flows', ['xstate']);

await test('flows ships no tests, and brings nothing with it but domain and xstate', () => {
  assert.deepEqual(
    packedFiles.filter((file) => /\.(test|fixtures|driver)\./.test(file)),
    [],
  );
  const installed = readdirSync(path.join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['@medcabinet', 'xstate']);
});

await test('the example in the README of flows prints what the README says', () => {
  const readme = readFileSync(path.join(project, 'node_modules/@medcabinet/flows/README.md'), 'utf8');
  const block = (language) => readme.replaceAll('\r', '').split(`\`\`\`${language}\n`)[1].split('```')[0];
  writeFileSync(path.join(project, 'login.mjs'), block('js'));
  assert.equal(execFileSync(process.execPath, ['login.mjs'], { cwd: project, encoding: 'utf8' }), block('text'));
});
