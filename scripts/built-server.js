import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built product, started as an operator starts it, on a new data folder. */
export async function startServer(settings = {}, { installedIn = '' } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'medcabinet-e2e-'));
  const command = installedIn ? 'node_modules/.bin/medcabinet' : 'bin/medcabinet.js';
  let child;

  function launch(port) {
    const env = { PATH: process.env.PATH, PORT: port, DATA_DIR: dataDir, ...settings };
    child = spawn(process.execPath, [command], { cwd: installedIn || '.', env, stdio: ['ignore', 'pipe', 'inherit'] });
    return new Promise((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The server exited with code ${code}`)));
      child.stdout.on('data', (chunk) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk));
        if (address) resolve(address[0]);
      });
    });
  }

  async function stop(signal = 'SIGTERM') {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  const url = await launch('0');
  return {
    url,
    pid: () => child.pid,
    stop,
    startAgain: () => launch(new URL(url).port),
    dispose: async () => {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
