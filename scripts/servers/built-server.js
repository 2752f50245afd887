import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built product, started as an operator starts it, on a new data folder. */
export async function startServer(settings = {}, { installedIn = '', onOutput } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'medcabinet-e2e-'));
  const command = installedIn ? 'node_modules/.bin/medcabinet' : 'bin/medcabinet.js';
  let child;

  function launch(port) {
    const env = { PATH: process.env.PATH, PORT: port, DATA_DIR: dataDir, ...settings };
    const stdio = ['ignore', 'pipe', onOutput ? 'pipe' : 'inherit'];
    child = spawn(process.execPath, [command], { cwd: installedIn || '.', env, stdio });
    if (onOutput) for (const stream of [child.stdout, child.stderr]) createInterface(stream).on('line', onOutput);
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
    const [code] = await once(child, onOutput ? 'close' : 'exit');
    return code;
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
