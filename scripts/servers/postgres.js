import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((name) => join(DEBIAN_FOLDER, name, 'bin'))];
  const found = folders.find((folder) => ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))));
  if (found) return found;
  throw new Error(
    'This needs PostgreSQL 15 or later. Install it ("apt-get install postgresql" or "brew install postgresql"), ' +
      'or put the folder of initdb on PATH. It need not be running.',
  );
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A throw-away cluster with PostgreSQL's default settings, `fsync` included. */
export async function startPostgres() {
  const programs = findPrograms();
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-postgres-'));
  // PostgreSQL refuses to run as root.
  const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const runBy =
    (execute) =>
    (program, ...words) => {
      const [command, ...rest] = [...asOwner, join(programs, program), '-D', 'data', ...words];
      return execute(command, rest, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    };
  const [run, runAside] = [runBy(execFileSync), runBy(promisify(execFile))];
  const start = ['pg_ctl', '-l', 'log', '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start'];
  function dispose() {
    process.off('SIGINT', interrupt);
    if (existsSync(join(folder, 'data/postmaster.pid'))) run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true, force: true });
  }
  // The cluster leaves the terminal's process group, so Ctrl+C would not reach it.
  function interrupt() {
    dispose();
    if (process.listenerCount('SIGINT') === 0) process.exit(130);
  }
  process.on('SIGINT', interrupt);
  try {
    if (asOwner.length > 0) execFileSync('chown', ['postgres', folder]);
    run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    run(...start);
  } catch (error) {
    dispose();
    throw error;
  }
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    dispose,
    /** `fast` is an operator's restart, and `immediate` a crash. */
    stop: (mode) => runAside('pg_ctl', '-m', mode, 'stop'),
    startAgain: () => runAside(...start),
  };
}
