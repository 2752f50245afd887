import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startServer } from './built-server.js';
import { freePort, startPostgres } from './postgres.js';
import { startReceivers } from './receivers.js';
import { runNginx } from './run-nginx.js';

const run = promisify(execFile);

const SELF_SIGNED =
  'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=medcabinet -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem';

/** The shipped file, with nothing changed but addresses and paths. */
async function startProxy(folder, port, upstream) {
  await run('openssl', SELF_SIGNED.split(' '), { cwd: folder });
  const shipped = readFileSync('deploy/nginx/proxy.conf', 'utf8')
    .replace('medcabinet:3000', new URL(upstream).host)
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(/\/etc\/medcabinet\/tls|\/var\/log\/nginx/g, folder);
  return runNginx(folder, shipped);
}

/** What docs/deployment.md describes, from nothing: PostgreSQL, the built server, nginx, and receivers of SMS and mail. */
export async function startProduction(changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-production-'));
  const undo = [() => rm(folder, { recursive: true, force: true })];
  function kept(part) {
    undo.unshift(part.dispose);
    return part;
  }
  async function dispose() {
    for (const step of undo) await step();
  }
  const output = [];
  try {
    const [postgres, receivers, port] = [kept(await startPostgres()), kept(await startReceivers()), await freePort()];
    writeFileSync(join(folder, 'secret-key'), randomBytes(32).toString('hex'));
    const settings = {
      MODE: 'production',
      DATABASE_URL: postgres.url,
      PUBLIC_ORIGIN: `https://127.0.0.1:${port}`,
      SECRET_KEY_FILE: join(folder, 'secret-key'),
      CONFIG_FILE: 'deploy/config.example.json',
      TRUSTED_PROXIES: '127.0.0.1',
      LOG_LEVEL: 'debug',
      ...receivers.settings,
      ...changes,
    };
    const server = kept(await startServer(settings, { onOutput: (line) => output.push(line) }));
    kept({ dispose: await startProxy(folder, port, server.url) });
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    return {
      url: settings.PUBLIC_ORIGIN,
      certificate: read('fullchain.pem'),
      secretKey: read('secret-key'),
      server,
      postgres,
      receivers,
      /** Throws on a line that is not JSON. */
      log: () => output.map((line) => JSON.parse(line)),
      proxyLog: () => read('access.log') + read('error.log'),
      command: async (...words) =>
        (await run(process.execPath, ['bin/medcabinet.js', ...words], { env: settings })).stdout,
      dispose,
    };
  } catch (error) {
    await dispose();
    throw new Error([error.message, ...output].join('\n'), { cause: error });
  }
}
