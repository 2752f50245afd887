import { installIfStale } from './install.js';
import { run } from './run.js';

// Quickest first, so that a slip is reported in seconds.
const CHECKS = ['lint', 'typecheck', 'test:unit', 'build', 'test:size', 'test:e2e', 'build-storybook', 'test:stories'];

installIfStale();
const { ensureBrowser } = await import('./find-browser.js');
ensureBrowser();

for (const check of CHECKS) {
  const startedAt = Date.now();
  run('npm', ['run', check]);
  console.log(`${check} passed in ${Math.round((Date.now() - startedAt) / 1000)} s`);
}
