import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const FILES_PER_BATCH = 12;

/**
 * The runner generates a test file for each stories file, and Jest spends seconds on a new environment and page for
 * every one: more than its stories take. Joined into batches, they share that cost.
 */
export function batchGeneratedTests(folder, filter) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js') && filter.test(name));
  const count = Math.ceil(files.length / FILES_PER_BATCH);
  for (let number = 0; number < count; number += 1) {
    // Dealt in turn, so that neighbours as slow as the flows do not all fall to one worker.
    const batch = files.filter((_, index) => index % count === number);
    const tests = batch.map((name) => readFileSync(path.join(folder, name), 'utf8'));
    writeFileSync(path.join(folder, batch[0].replace('.test.js', '.batch.js')), tests.join('\n'));
  }
  return '**/*.batch.js';
}
