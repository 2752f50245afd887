import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { operations } from '@medcabinet/api/contract';
import { failureMessages } from '@medcabinet/domain';
import { startServer } from '../scripts/servers/built-server.js';
import { startPostgres } from '../scripts/servers/postgres.js';
import { runMedcabinet } from '../scripts/servers/run-medcabinet.js';
import { startSeaweed } from '../scripts/servers/seaweed.js';
import { previewImport } from './cluster/import-job.js';
import { BORIS, signIn, until, userAt } from './cluster/user.js';

let seaweed;

before(async () => (seaweed = await startSeaweed()));
after(() => seaweed?.dispose());

test('S3 keeps the contract of a file store, up to 1 GB', async () => {
  const env = { ...process.env, TEST_S3_SETTINGS: JSON.stringify(await seaweed.createBucket('contract')) };
  const words = ['node_modules/vitest/vitest.mjs', 'run', 'apps/server/src/files/file-store.test.ts'];
  await promisify(execFile)(process.execPath, words, { env });
});

test('a wrong key or bucket stops the start with one line that holds no key', async () => {
  const settings = { ...(await seaweed.createBucket('settings')), PORT: '0' };
  for (const [name, wrong, line] of [
    ['S3_SECRET_ACCESS_KEY', 'mistyped', /^Cannot use the bucket \S+ \(S3 answered 403 \w+\)\. Check S3_ACCESS.*\n$/],
    ['S3_BUCKET', 'mistaken', /^Cannot use the bucket \S+ \(there is no such bucket\)\. Create it.*\n$/],
  ]) {
    const { code, stderr } = await runMedcabinet({ ...settings, [name]: wrong });
    assert.equal(code, 1);
    assert.match(stderr, line);
    assert.doesNotMatch(stderr, /mistyped|medcabinet-test/);
  }
});

test('two instances share files through a bucket, and outlive it', async (context) => {
  const postgres = await startPostgres();
  const servers = [];
  context.after(() => Promise.all(servers.map((server) => server.dispose())).then(postgres.dispose));
  const settings = { DATABASE_URL: postgres.url, ...(await seaweed.createBucket('shared')) };
  await Promise.all([1, 2].map(async () => servers.push(await startServer(settings))));
  const [one, other] = servers;
  const onOne = await signIn(one, BORIS);
  const onOther = userAt(other.url, onOne.token);

  const content = Buffer.concat([Buffer.from('Выписка'), randomBytes(9_000_000)]);
  const attachment = { file: new File([content], 'выписка.txt') };
  const { src } = await onOne.call(operations.uploadFile, attachment);
  assert.ok(content.equals(Buffer.from(await (await fetch(other.url + src)).arrayBuffer())));
  const part = await fetch(other.url + src, { headers: { range: 'bytes=2-5' } });
  assert.deepEqual([part.status, await part.text()], [206, 'ып']);

  // The instance that took the file is gone before the file is read again to be stored.
  const countFiles = async () => Object.keys(await seaweed.filesIn('shared')).length;
  const filesBefore = await countFiles();
  const patient = { ...onOne };
  const upload = await previewImport(patient);
  assert.equal(await countFiles(), filesBefore + 1);
  await one.dispose();
  patient.call = onOther.call;
  await upload.store();
  await upload.checkStored();
  await until('the imported file is deleted', async () => (await countFiles()) === filesBefore);

  await seaweed.dispose();
  const { id: clientId } = await onOther.call(operations.profile);
  const refusal = { status: 503, message: failureMessages.unavailable };
  await assert.rejects(onOther.call(operations.uploadFile, attachment), { refusal });
  await assert.rejects(onOther.call(operations.uploadImport, { clientId, timeZone: 'UTC', ...attachment }), {
    refusal,
  });
  assert.equal((await fetch(other.url + src)).status, 503);
});
