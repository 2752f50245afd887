import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

function findNginx() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const found = folders.map((folder) => join(folder, 'nginx')).find((file) => existsSync(file));
  if (found) return found;
  throw new Error(
    'This needs nginx. Install it ("apt-get install nginx" or "brew install nginx"). It need not be running.',
  );
}

/** Runs an nginx that keeps everything in `folder`, with this `http` block. Resolves with the function that stops it. */
export async function runNginx(folder, http) {
  // Started by root, nginx reads as another user.
  chmodSync(folder, 0o755);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr crit; events {}
    http { access_log off; ${temporary.join(' ')}
      ${http}
    }`,
  );
  const child = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  // nginx writes this file once it is listening.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (child.exitCode !== null) throw new Error(`nginx exited with code ${child.exitCode}`);
    await sleep(20);
  }
  return async () => {
    child.kill();
    await exited;
  };
}
