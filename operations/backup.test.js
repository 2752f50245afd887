import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { brotliDecompressSync, constants } from 'node:zlib';
import { operations } from '@medcabinet/api/contract';
import { startServer } from '../scripts/servers/built-server.js';
import { startPostgres } from '../scripts/servers/postgres.js';
import { runMedcabinet } from '../scripts/servers/run-medcabinet.js';
import { startSeaweed } from '../scripts/servers/seaweed.js';
import { ANNA, signIn, until } from './cluster/user.js';
import { filesOnDisk, rowsIn, withDatabase } from './storage/stored-data.js';

const RELEASES = 'apps/server/released-data';

/** Far ahead, so that no server runs it. */
const PLANT_JOB = `insert into pgboss.job (name, data, start_after)
  values ('draw-xray', '{"payload":{"studyId":7},"attempts":1}', '2999-01-01Z')`;
const CARRIED_JOBS = "select payload, attempts from jobs where kind = 'draw-xray' and due_at > '2998-01-01Z'";
const JOB = { payload: { studyId: 7 }, attempts: 1 };

const scratch = mkdtempSync(join(tmpdir(), 'medcabinet-backup-'));
const at = (name) => join(scratch, name);
const embedded = (name) => ({ DATA_DIR: at(name) });
const [source, archive] = [embedded('source'), at('source.tar.gz')];
let postgres, seaweed, original, whileRunning;

/** Its owner is no superuser, as at a hosting provider. */
async function onPostgres(name) {
  await withDatabase({ DATABASE_URL: postgres.url }, async (run) => {
    await run(`create role ${name} login`);
    await run(`create database ${name} owner ${name}`);
  });
  return { ...embedded(name), DATABASE_URL: postgres.url.replace(/postgres@(.*)postgres/, `${name}@$1${name}`) };
}

const filesOf = ({ S3_BUCKET, DATA_DIR }) =>
  S3_BUCKET ? seaweed.filesIn(S3_BUCKET) : filesOnDisk(join(DATA_DIR, 'files'));

async function succeed(...words) {
  const { code, stderr } = await runMedcabinet(...words);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
}

async function refuse(line, ...words) {
  const { code, stderr } = await runMedcabinet(...words);
  assert.match(stderr, line);
  assert.deepEqual([code, stderr.split('\n').length], [1, 2]);
}

async function checkRestored(target, file, { rows, files }) {
  await succeed(target, 'restore', file);
  await withDatabase(target, async (select) => {
    assert.deepEqual(await rowsIn(select), rows);
    assert.deepEqual(await select(CARRIED_JOBS), [JOB]);
  });
  assert.deepEqual(await filesOf(target), files);
}

before(async () => {
  postgres = await startPostgres();
  const starting = startSeaweed().then((started) => (seaweed = started));
  const server = await startServer(source).finally(() => starting);
  whileRunning = await runMedcabinet(source, 'backup', archive);
  await server.dispose();
  const rows = await withDatabase(source, (run) => run(PLANT_JOB).then(() => rowsIn(run)));
  original = { rows, files: await filesOf(source) };
  await succeed(source, 'backup', archive);
});

after(async () => {
  await seaweed?.dispose();
  postgres?.dispose();
  rmSync(scratch, { recursive: true });
});

test('the archive is private, is never overwritten, and opens with tar and sha256sum', async () => {
  assert.match(whileRunning.stderr, /holds the embedded database.*Stop it first/);
  assert.equal(statSync(archive).mode & 0o777, 0o600);
  await refuse(/already exists/, source, 'backup', archive);
  await refuse(/There is no database in/, embedded('nowhere'), 'backup', at('nothing.tar.gz'));
  mkdirSync(at('opened'));
  execFileSync('sh', ['-c', 'tar -xf ../source.tar.gz && sha256sum -c SHA256SUMS'], { cwd: at('opened') });
  assert.deepEqual(filesOnDisk(at('opened/files')), original.files);
  assert.ok(original.rows.ecg_recordings.length > 0 && Object.keys(original.files).length > 10);
});

test('embedded to embedded', () => checkRestored(embedded('copy'), archive, original));

test('embedded and disk to PostgreSQL and S3, and back from under a running server', async (context) => {
  const clinic = { ...(await onPostgres('clinic')), ...(await seaweed.createBucket('clinic')) };
  await checkRestored(clinic, archive, original);
  const server = await startServer(clinic);
  context.after(server.dispose);
  const anna = await signIn(server, ANNA);
  const { id: clientId } = await anna.call(operations.profile);
  const note = (text) => ({ clientId, file: new File([text], 'заметка.txt') });
  const { id } = await anna.call(operations.uploadAnalysis, note('Ферритин 48'));
  const files = await filesOf(clinic);

  const rows = await withDatabase(clinic, async (run) => {
    assert.deepEqual(await run("select data from pgboss.job where name = 'draw-xray'"), [{ data: JOB }]);
    // Holds the backup just after it has taken its snapshot.
    await run('begin; lock table diets');
    const backup = succeed(clinic, 'backup', at('clinic.tar.gz'));
    const waiting = "select from pg_locks where relation = 'diets'::regclass and not granted";
    await until('the backup has begun', async () => (await run(waiting)).length > 0);
    const atSnapshot = await rowsIn(run);
    await anna.call(operations.deleteAnalysis, { clientId, id });
    await anna.call(operations.uploadAnalysis, note('Ферритин 52'));
    await run('commit');
    await backup;
    // Sequences know no snapshots, so they may only be further on.
    return {
      ...atSnapshot,
      ...Object.fromEntries(Object.entries(await rowsIn(run)).filter(([name]) => name.endsWith('_seq'))),
    };
  });
  await checkRestored(embedded('back'), at('clinic.tar.gz'), { rows, files });

  await server.stop();
  await server.startAgain();
  const isGone = async () => !Object.values(await filesOf(clinic)).some((content) => String(content) === 'Ферритин 48');
  await until('the file that the backup held back is deleted', isGone);
});

test('a target that is not empty is left as it was', async () => {
  await refuse(/already has a database/, source, 'restore', archive);
  const used = await onPostgres('used');
  await refuse(/already files in the folder/, { ...used, ...source }, 'restore', archive);
  await withDatabase(used, (run) => run('create table notes ()'));
  await refuse(/already has tables/, used, 'restore', archive);
  assert.deepEqual(await filesOf(source), original.files);
});

test('a cut archive, or a fault at the last step, leaves nothing', async () => {
  writeFileSync(at('cut.tar.gz'), readFileSync(archive).subarray(0, -1000));
  await refuse(/cut short, corrupted/, embedded('cut'), 'restore', at('cut.tar.gz'));
  assert.ok(!existsSync(at('cut')));

  const faulty = await onPostgres('faulty');
  await withDatabase({ DATABASE_URL: faulty.DATABASE_URL.replace('faulty@', 'postgres@') }, (run) =>
    run(`create function fail() returns event_trigger language plpgsql as $$ begin
        if current_query() like 'alter table % add constraint %' then raise disk_full; end if; end $$;
      create event trigger fail on ddl_command_start execute function fail()`),
  );
  await refuse(/not enough room/, faulty, 'restore', archive);
  assert.deepEqual([await withDatabase(faulty, rowsIn), await filesOf(faulty)], [{ foreignKeys: [] }, {}]);
});

for (const release of readdirSync(RELEASES)) {
  test(`the backup made at ${release} is restored and migrated`, async () => {
    const target = await onPostgres(`at_${release}`);
    const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
    const input = brotliDecompressSync(readFileSync(join(RELEASES, release, 'data.tar.br')), { params });
    execFileSync('sh', ['-c', 'tar -xf - backup.tar && gzip -1f backup.tar'], { cwd: scratch, input });
    await succeed(target, 'restore', at('backup.tar.gz'));
    const kept = JSON.parse(readFileSync(join(RELEASES, release, 'contents.json'), 'utf8'));
    const rows = await withDatabase(target, rowsIn);
    for (const [table, count] of Object.entries(kept.rows)) assert.equal(rows[table].length, count, table);
    for (const name of ['drizzle.__drizzle_migrations', 'foreignKeys'])
      assert.deepEqual(rows[name], original.rows[name]);
    assert.equal(Object.keys(await filesOf(target)).length, Object.keys(kept.files).length);

    const [lost] = readdirSync(join(target.DATA_DIR, 'files'));
    rmSync(join(target.DATA_DIR, 'files', lost), { recursive: true });
    await refuse(/The backup is incomplete/, target, 'backup', at(`${release}.tar.gz`));
    assert.ok(existsSync(at(`${release}.tar.gz`)));
  });
}
