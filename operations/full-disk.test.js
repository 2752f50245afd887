import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statfsSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { operations } from '@medcabinet/api/contract';
import { MEGABYTE } from '@medcabinet/domain';
import { startServer } from '../scripts/servers/built-server.js';
import { runMedcabinet } from '../scripts/servers/run-medcabinet.js';
import { BORIS, signIn } from './cluster/user.js';
import { filesOnDisk } from './storage/stored-data.js';

const isNoRoom = ({ refusal }) => refusal?.status === 507 && refusal.message.includes('на сервере закончилось место');

test('a full disk refuses uploads and backups whole, and all works again once there is room', async (context) => {
  const disk = mkdtempSync(join(tmpdir(), 'medcabinet-disk-'));
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status === 0;
  let server;
  context.after(async () => {
    await server?.dispose();
    if (isMounted) execFileSync('umount', [disk]);
    rmSync(disk, { recursive: true });
  });
  if (!isMounted) return context.skip('It mounts a small file system, which needs root on Linux.');

  const ballast = join(disk, 'ballast');
  function leaveFree(megabytes) {
    writeFileSync(ballast, '');
    const { bavail, bsize } = statfsSync(disk);
    appendFileSync(ballast, Buffer.alloc(bavail * bsize - megabytes * MEGABYTE));
  }

  const DATA_DIR = join(disk, 'data');
  const stored = () => Object.keys(filesOnDisk(join(DATA_DIR, 'files'))).sort();
  server = await startServer({ DATA_DIR });
  const boris = await signIn(server, BORIS);
  const { id: clientId } = await boris.call(operations.profile);
  const file = new File([randomBytes(6 * MEGABYTE).toString('hex')], 'выписка.txt');
  const uploads = [
    () => boris.call(operations.uploadFile, { file }),
    () => boris.call(operations.uploadAnalysis, { clientId, file }),
    () => boris.call(operations.uploadImport, { clientId, timeZone: 'UTC', file }),
  ];
  const before = stored();

  // With 70 MB a streamed file is cut off halfway, at the reserve. With none, another program has taken that too.
  for (const megabytes of [70, 0]) {
    leaveFree(megabytes);
    for (const upload of uploads) await assert.rejects(upload(), isNoRoom);
    assert.deepEqual(stored(), before);
    assert.deepEqual(await boris.call(operations.diaryImports, { clientId }), []);
  }

  // An ECG goes to the database, which here has no room to grow.
  const beats = Array.from({ length: 75_000 }, (_, at) => (at % 200 < 5 ? 1 : 0) + Math.sin(at * at) / 30);
  const trace = ['time_s,mV', ...beats.map((value, at) => `${at / 250},${value.toFixed(3)}`)].join('\n');
  const uploadEcg = () =>
    boris.call(operations.uploadEcg, { clientId, date: 1_700_000_000, file: new File([trace], 'ecg.csv') });
  await assert.rejects(uploadEcg(), isNoRoom);

  truncateSync(ballast);
  await uploadEcg();
  const { src } = await uploads[0]();
  assert.equal((await (await fetch(server.url + src)).blob()).size, file.size);
  await server.stop();

  // The embedded database needs room to open, so the backup is taken from a copy on another disk.
  const copy = mkdtempSync(join(tmpdir(), 'medcabinet-copy-'));
  context.after(() => rmSync(copy, { recursive: true }));
  cpSync(DATA_DIR, copy, { recursive: true });
  leaveFree(2);
  const { code, stderr } = await runMedcabinet({ DATA_DIR: copy }, 'backup', join(disk, 'backup.tar.gz'));
  assert.match(stderr, /^No backup was written to \S+ There is not enough room\.\n$/);
  assert.deepEqual([code, readdirSync(disk).sort()], [1, ['ballast', 'data']]);
});
