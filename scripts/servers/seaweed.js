import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from './postgres.js';

const CACHE = resolve(import.meta.dirname, '../../node_modules/.cache/seaweedfs');
const PATIENCE_MS = 120_000;
const KEYS = { accessKey: 'medcabinet-test', secretKey: 'medcabinet-test-secret' };

const findIn = (folders, name) => folders.map((folder) => join(folder, name)).find((path) => existsSync(path));

function findWeed() {
  const path = process.env.PATH.split(delimiter);
  const found = findIn([...path, join(CACHE, 'bin')], 'weed');
  if (found) return found;
  const micromamba = findIn(path, 'micromamba');
  if (!micromamba) {
    throw new Error(
      'This needs SeaweedFS. Put "weed" on PATH ("brew install seaweedfs", or the package seaweedfs of conda-forge), ' +
        'or put micromamba there, and it will be installed for you.',
    );
  }
  const words = ['create', '-y', '-q', '-p', CACHE, '--override-channels', '-c', 'conda-forge', 'seaweedfs'];
  execFileSync(micromamba, words, { stdio: ['ignore', 'ignore', 'inherit'] });
  return join(CACHE, 'bin/weed');
}

async function choosePorts() {
  const ports = {};
  for (const name of ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`])) {
    let port;
    do port = await freePort();
    while (Object.values(ports).includes(port));
    ports[name] = port;
  }
  return ports;
}

/** A throw-away S3 server on loopback, with no telemetry and no listener that S3 does not need. */
export async function startSeaweed() {
  const weed = findWeed();
  const folder = mkdtempSync(join(tmpdir(), 'medcabinet-s3-'));
  const identities = [{ name: 'test', credentials: [KEYS], actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 'keys.json'), JSON.stringify({ identities }));
  const ports = await choosePorts();
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '1s',
    'master.volumeSizeLimitMB': 1024,
    'volume.max': 100,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 'keys.json'),
    's3.iam': false,
    's3.port.iceberg': 0,
    's3.localSocket': join(folder, 's3.sock'),
  };
  const words = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const log = openSync(join(folder, 'log'), 'w');
  const env = { HOME: folder, TMPDIR: folder };
  const child = spawn(weed, ['server', ...words], { cwd: folder, env, stdio: ['ignore', log, log] });
  const exited = once(child, 'exit');
  const [endpoint, filer] = ['s3', 'filer'].map((part) => `http://127.0.0.1:${ports[`${part}.port`]}`);

  async function dispose() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  const isReady = async () =>
    (await fetch(endpoint)).status === 403 &&
    (await fetch(`${filer}/ready`, { method: 'PUT', body: 'ready' })).status === 201;
  for (const deadline = Date.now() + PATIENCE_MS; !(await isReady().catch(() => false)); await pause(100)) {
    if (child.exitCode === null && Date.now() < deadline) continue;
    const lastWords = readFileSync(join(folder, 'log'), 'utf8').slice(-2000);
    await dispose();
    throw new Error(`SeaweedFS did not start:\n${lastWords}`);
  }

  return {
    dispose,
    /** Gives the settings that point a server at the new bucket. */
    async createBucket(name) {
      await fetch(`${filer}/buckets/${name}/`, { method: 'POST' });
      return {
        S3_ENDPOINT: endpoint,
        S3_BUCKET: name,
        S3_ACCESS_KEY_ID: KEYS.accessKey,
        S3_SECRET_ACCESS_KEY: KEYS.secretKey,
      };
    },
    /** Contents by key, read through SeaweedFS's own interface, so that our adapter is not its own witness. */
    async filesIn(bucket) {
      const address = `${filer}/buckets/${bucket}/files/`;
      const listing = await fetch(`${address}?limit=10000`, { headers: { accept: 'application/json' } });
      const entries = listing.status === 404 ? [] : ((await listing.json()).Entries ?? []);
      const files = {};
      for (const key of entries.map(({ FullPath }) => FullPath.split('/').at(-1))) {
        files[key] = Buffer.from(await (await fetch(address + key)).arrayBuffer());
      }
      return files;
    },
  };
}
