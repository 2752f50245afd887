import { spawnSync } from 'node:child_process';

/** Runs npm in `folder` and returns what it printed, which is shown only when it fails. */
export function runNpm(folder, ...args) {
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: Infinity, shell: process.platform === 'win32' };
  const { status, stdout, stderr, error } = spawnSync('npm', args, options);
  if (status !== 0) throw error ?? new Error(`npm ${args.join(' ')} failed in ${folder}:\n${stdout}${stderr}`);
  return stdout;
}
