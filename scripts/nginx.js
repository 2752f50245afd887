import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIST } from './cabinet-files.js';

function findNginx() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const found = folders.map((folder) => join(folder, 'nginx')).find((file) => existsSync(file));
  if (found) return found;
  throw new Error(
    'This needs nginx. Install it ("apt-get install nginx" or "brew install nginx"). It need not be running.',
  );
}

/**
 * A copy of the built cabinet under /cabinet/, behind the shipped nginx file, with only its config.json changed.
 * A second copy, under /lk/, has nothing but `try_files`.
 */
export async function hostCabinet({ port, api, config }) {
  const program = findNginx();
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-nginx-'));
  // Started by root, nginx reads as another user.
  chmodSync(folder, 0o755);
  for (const path of ['cabinet', 'lk']) {
    cpSync(DIST, join(folder, path), { recursive: true });
    writeFileSync(join(folder, path, 'config.json'), JSON.stringify(config));
  }
  const shipped = readFileSync('deploy/nginx/cabinet.conf', 'utf8')
    .replaceAll('/srv/www', folder)
    .replace('https://api.example.org', api)
    .replace('wss://api.example.org', api.replace('http', 'ws'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr crit; events {}
    http {
      access_log off; ${temporary.join(' ')}
      types { text/html html; text/css css; text/javascript js; application/json json; }
      server {
        listen 127.0.0.1:${port};
        ${shipped}
        location /lk/ { root ${folder}; try_files $uri /lk/index.html; }
      }
    }`,
  );

  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  // nginx writes this file once it is listening.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (child.exitCode !== null) throw new Error(`nginx exited with code ${child.exitCode}`);
    await sleep(20);
  }
  return {
    url,
    async dispose() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
