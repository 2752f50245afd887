import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, onTestFinished } from 'vitest';
import { cacheFolder } from './database.ts';

const packageFolder = resolve(import.meta.dirname, '../..');

/** Builds the real bundle aside from `dist`, which a running server may be using. */
export async function buildCommandLine() {
  await mkdir(cacheFolder, { recursive: true });
  const folder = await mkdtemp(join(cacheFolder, 'cli-'));
  afterAll(() => rm(folder, { recursive: true }));
  await build({ root: packageFolder, logLevel: 'error', build: { outDir: join(folder, 'dist') } });
  for (const name of ['package.json', 'migrations'])
    await cp(join(packageFolder, name), join(folder, name), { recursive: true });

  function launch(env: Record<string, string>, args: string[] = []) {
    const child = spawn(process.execPath, ['dist/cli.js', ...args], { cwd: folder, env: { PORT: '0', ...env } });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
    const announced = once(child.stdout, 'data');
    const stop = (signal: NodeJS.Signals) => {
      child.kill(signal);
      return exited;
    };
    onTestFinished(async () => {
      await stop('SIGKILL');
    });

    async function origin() {
      await Promise.race([announced, exited]);
      const address = /^.*(http:[^\s"]+)/.exec(output.stdout)?.[1];
      if (!address) throw new Error(`The server did not start: ${output.stderr}`);
      return address;
    }
    return { exited, stop, origin };
  }
  return { folder, launch };
}
