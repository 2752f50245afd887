import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../cabinet-files.js';
import { runNginx } from './run-nginx.js';

/**
 * A copy of the built cabinet under /cabinet/, behind the shipped nginx file, with only its config.json changed.
 * A second copy, under /lk/, has nothing but `try_files`.
 */
export async function hostCabinet({ port, api, config }) {
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-nginx-'));
  for (const path of ['cabinet', 'lk']) {
    cpSync(DIST, join(folder, path), { recursive: true });
    writeFileSync(join(folder, path, 'config.json'), JSON.stringify(config));
  }
  const shipped = readFileSync('deploy/nginx/cabinet.conf', 'utf8')
    .replaceAll('/srv/www', folder)
    .replace('https://api.example.org', api)
    .replace('wss://api.example.org', api.replace('http', 'ws'));
  const stop = await runNginx(
    folder,
    `types { text/html html; text/css css; text/javascript js; application/json json; }
      server {
        listen 127.0.0.1:${port};
        ${shipped}
        location /lk/ { root ${folder}; try_files $uri /lk/index.html; }
      }`,
  );
  return {
    url: `http://127.0.0.1:${port}`,
    async dispose() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
