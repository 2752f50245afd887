import { installIfStale } from './install.js';
import { run } from './run.js';

/** Installs what is missing, then runs npm scripts in turn until one fails. */
export async function runChecks(checks) {
  installIfStale();
  const { ensureBrowser } = await import('./find-browser.js');
  ensureBrowser();

  for (const check of checks) {
    const startedAt = Date.now();
    run('npm', ['run', ...check.split(' ')]);
    console.log(`${check} passed in ${Math.round((Date.now() - startedAt) / 1000)} s`);
  }
}
