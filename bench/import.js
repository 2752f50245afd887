import { execFile } from 'node:child_process';
import { openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startServer } from '../scripts/servers/built-server.js';
import { PERSONS, writeAppleExport } from './apple-export.js';
import { callAs, signedInState } from './demo-session.js';
import { formatRows, isMissed } from './rows.js';
import { percentile } from './statistics.js';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [50, 500];

/** Of a process and its children, in MB. */
async function residentMemory(id) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return processes.reduce((sum, [own, parent, size]) => (own === id || parent === id ? sum + size / 1024 : sum), 0);
}

async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** Measures ten times a second. The function that it returns stops it and gives the samples. */
function watch(measure) {
  const samples = [];
  const stop = new AbortController();
  const running = (async () => {
    for (; !stop.signal.aborted; await setTimeout(100)) samples.push(await measure());
    return samples;
  })();
  return () => {
    stop.abort();
    return running;
  };
}

async function patientAt(url) {
  const token = (await signedInState(url)).origins[0].localStorage[0].value;
  const call = (path, body) => callAs(url, token, `/api/v1/${path}`, body);
  async function reach(status, id) {
    for (; ; await setTimeout(200)) {
      const found = await call(`imports/${id}`);
      if (found.status === status) return found;
      if (!['reading', 'storing'].includes(found.status)) throw new Error(`It is ${found.status}: ${found.problem}`);
    }
  }
  return { call, reach, clientId: (await call('profile')).id };
}

async function importInto(server, path) {
  const { call, reach, clientId } = await patientAt(server.url);
  const form = new FormData();
  form.set('clientId', clientId);
  form.set('timeZone', 'Europe/Moscow');
  form.set('file', await openAsBlob(path), 'export.xml');
  // A new server frees what seeding took, which would hide as much of the import's memory.
  await server.stop();
  await server.startAgain();
  await setTimeout(10_000);

  const idle = await residentMemory(server.pid());
  const memory = watch(() => residentMemory(server.pid()));
  const waits = watch(async () => (await timed(async () => (await fetch(`${server.url}/healthz`)).text()))[1]);
  try {
    const [{ id }, upload] = await timed(() => call('imports', form));
    const [{ metrics }, preview] = await timed(() => reach('ready', id));
    await call(`imports/${id}/store`, { clientId, metrics: metrics.map(({ metric }) => metric) });
    const [stored, store] = await timed(() => reach('stored', id));
    const added = stored.metrics.reduce((sum, each) => sum + each.added, 0);
    return { upload, preview, store, added, idle, peak: Math.max(...(await memory())), waits: await waits() };
  } finally {
    await Promise.all([memory(), waits()]);
  }
}

async function measure(megabytes) {
  const folder = await mkdtemp(join(tmpdir(), 'medcabinet-bench-'));
  const server = await startServer();
  try {
    const path = join(folder, 'export.xml');
    const expected = await writeAppleExport(path, megabytes, PERSONS[process.env.BENCH_PERSON ?? 'watch']);
    const found = await importInto(server, path);
    if (found.added !== expected) throw new Error(`${found.added} readings were stored, and not ${expected}`);
    return { megabytes, ...found };
  } finally {
    await server.dispose();
    await rm(folder, { recursive: true });
  }
}

const rowsOf = ({ megabytes, upload, preview, store, added, idle, peak, waits }) =>
  [
    { what: 'upload', value: upload / 1000, unit: 's' },
    { what: 'preview', value: preview / 1000, unit: 's' },
    { what: 'storing', value: store / 1000, unit: 's', note: `${added} readings` },
    { what: 'extra memory', value: peak - idle, unit: 'MB', atMost: 300, note: `idle ${Math.round(idle)} MB` },
    { what: '/healthz, 95th percentile', value: percentile(waits, 0.95), unit: 'ms', atMost: 250 },
    { what: '/healthz, slowest', value: Math.max(...waits), unit: 'ms', atMost: 2000 },
  ].map((row) => ({ ...row, what: `${megabytes} MB: ${row.what}` }));

const runs = [];
for (const megabytes of SIZES) runs.push(await measure(megabytes));
const pace = ({ preview, store, megabytes }) => (preview + store) / megabytes;
const growth = { what: 'Time per MB, last over first', value: pace(runs.at(-1)) / pace(runs[0]), atMost: 1.5 };
const rows = [...runs.flatMap(rowsOf), ...(runs.length > 1 ? [growth] : [])];
console.log(formatRows(rows));
if (rows.some(isMissed)) process.exitCode = 1;
