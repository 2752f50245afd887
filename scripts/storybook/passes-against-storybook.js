import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serveFolder } from '../serve-folder.js';
import { ensureStorybookBuilt, REPOSITORY } from './build.js';

/** Serves the built Storybook and runs a Node program, which finds the address in `STORYBOOK_URL` too. */
export async function passesAgainstStorybook(argsFor, settings) {
  const url = await serveFolder(ensureStorybookBuilt());
  const env = { ...process.env, ...settings, STORYBOOK_URL: url };
  const [exitCode] = await once(
    spawn(process.execPath, argsFor(url), { cwd: REPOSITORY, stdio: 'inherit', env }),
    'exit',
  );
  return exitCode === 0;
}
