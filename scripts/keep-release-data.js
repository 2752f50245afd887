import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { startServer } from './servers/built-server.js';
import { runMedcabinet } from './servers/run-medcabinet.js';

const MIGRATIONS = 'apps/server/migrations';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Leaves a real data folder, with no dead rows and next to nothing in its log. */
const COMPACTING = ['vacuum full', 'set wal_recycle = off', 'checkpoint', 'select pg_switch_wal()', 'checkpoint'];

/** The three databases of a cluster are much alike, so the window has to span the whole folder. */
const BROTLI = {
  [constants.BROTLI_PARAM_QUALITY]: 10,
  [constants.BROTLI_PARAM_LARGE_WINDOW]: 1,
  [constants.BROTLI_PARAM_LGWIN]: 26,
};

async function describeAndCompact(dataDir) {
  const database = await PGlite.create(join(dataDir, 'database'));
  const select = async (text) => (await database.query(text)).rows;
  const rows = {};
  for (const { tablename } of await select("select tablename from pg_tables where schemaname = 'public' order by 1")) {
    const [{ count }] = await select(`select count(*) from "${tablename}"`);
    if (count > 0) rows[tablename] = count;
  }
  const files = {};
  for (const { id, key } of await select('select id, key from files order by id')) {
    const content = readFileSync(join(dataDir, 'files', key.slice(0, 2), key));
    files[id] = createHash('sha256').update(content).digest('hex');
  }
  for (const step of COMPACTING) await database.query(step);
  await database.close();
  return { madeAt: new Date().toISOString(), rows, files };
}

if (execFileSync('git', ['status', '--porcelain', MIGRATIONS], { encoding: 'utf8' })) {
  console.error('Commit the migrations first: every later release has to open what this script writes.');
  process.exit(1);
}
const lastMigration = readJson(`${MIGRATIONS}/meta/_journal.json`).entries.at(-1).tag;
const folder = join('apps/server/released-data', lastMigration);
const scratch = mkdtempSync(join(tmpdir(), 'medcabinet-release-'));
try {
  const DATA_DIR = join(scratch, 'data');
  await (await startServer({ DATA_DIR })).dispose();
  const contents = await describeAndCompact(DATA_DIR);
  const { code, stderr } = await runMedcabinet({ DATA_DIR }, 'backup', join(scratch, 'backup.tar.gz'));
  assert.equal(code, 0, stderr);
  // Unpacked, the backup shares its files with the data folder, and so adds next to nothing.
  execFileSync('gzip', ['-d', 'backup.tar.gz'], { cwd: scratch });
  const tar = execFileSync('tar', ['-cf', '-', 'data', 'backup.tar'], { cwd: scratch, maxBuffer: 2 ** 28 });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'data.tar.br'), brotliCompressSync(tar, { params: BROTLI }));
  writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
  console.log(`Wrote ${folder}: ${Math.round(statSync(join(folder, 'data.tar.br')).size / 1024)} kB.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
