import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, StartupError } from '../startup/startup-error.ts';

export class FolderInUseError extends StartupError {}

/** A socket file outlives a killed process, but then nobody answers on it. */
async function removeIfAbandoned(path: string) {
  const probe = connect(path);
  await once(probe, 'connect').catch(() => rm(path, { force: true }));
  probe.destroy();
}

async function socketAddress(name: string) {
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const path = join(tmpdir(), name);
  await removeIfAbandoned(path);
  return path;
}

/**
 * PGlite does not lock its folder, and a second process would lose rows. The lock is a local socket named after the
 * folder: unlike a file with a process id, it is released however the process ends. Returns the function that unlocks.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const digest = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const address = await socketAddress(`medcabinet-${digest.slice(0, 24)}`);
  const lock = createServer((visitor) => visitor.destroy()).unref();
  await once(lock.listen(address), 'listening').catch((error: unknown) => {
    throw causeOf(error) === 'EADDRINUSE'
      ? new FolderInUseError(
          `The data folder ${folder} is in use by another medcabinet. Stop it, or set DATA_DIR to another folder.`,
        )
      : new StartupError(`Cannot lock the data folder ${folder} (${causeOf(error)}).`);
  });
  return () => new Promise((resolve) => lock.close(() => resolve()));
}
