import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const FILES_PER_BATCH = 12;

/**
 * The runner generates a test file for each stories file, and Jest spends seconds on a new environment and page for
 * every one: more than its stories take. Joined into batches, they share that cost.
 */
export function batchGeneratedTests(folder, filter) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js') && filter.test(name));
  for (let start = 0; start < files.length; start += FILES_PER_BATCH) {
    const batch = files.slice(start, start + FILES_PER_BATCH);
    const tests = batch.map((name) => readFileSync(path.join(folder, name), 'utf8'));
    writeFileSync(path.join(folder, batch[0].replace('.test.js', '.batch.js')), tests.join('\n'));
  }
  return '**/*.batch.js';
}
