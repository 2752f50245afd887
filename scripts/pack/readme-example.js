import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Runs the `js` block of an installed package's README, which has to print its `text` block. */
export function assertReadmeExample(project, library, args = []) {
  const readme = readFileSync(path.join(project, 'node_modules/@medcabinet', library, 'README.md'), 'utf8');
  const block = (language) => readme.replaceAll('\r', '').split(`\`\`\`${language}\n`)[1].split('```')[0];
  writeFileSync(path.join(project, 'example.mjs'), block('js'));
  const printed = execFileSync(process.execPath, ['example.mjs', ...args], { cwd: project, encoding: 'utf8' });
  assert.equal(printed, block('text'));
}
