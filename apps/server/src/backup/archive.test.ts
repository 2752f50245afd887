import { randomBytes, randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import journal from '../../migrations/meta/_journal.json';
import { scratchFolder } from '../testing/scratch-folder.ts';
import { textEntry, writeArchive } from './archive.ts';
import { checkArchive } from './check-archive.ts';
import { FORMAT, MANIFEST } from './manifest.ts';

const folder = await scratchFolder();
const manifest = { format: FORMAT, createdAt: '', migration: journal.entries[0].when, tables: {}, sequences: [] };
const newPath = () => join(folder, randomUUID());

async function archiveOf(changes = {}, name = 'files/key') {
  const path = newPath();
  const entries = [
    textEntry(MANIFEST, JSON.stringify({ ...manifest, ...changes })),
    textEntry('tables/readings/1.json', '[["120"]]'),
    textEntry('files/empty', ''),
    textEntry(name, randomBytes(300_000).toString('hex')),
  ];
  await writeArchive(path, Readable.from(entries));
  return readFile(path);
}

async function check(bytes) {
  const path = newPath();
  await writeFile(path, bytes);
  return checkArchive(path);
}

const whole = await archiveOf();
const tar = gunzipSync(whole);

test('a whole archive passes', async () => {
  expect(await check(whole)).toEqual(manifest);
});

test.each([
  ['is empty', () => ''],
  ['is a text', () => 'Not a backup'],
  ['lacks its second half', () => whole.subarray(0, whole.length / 2)],
  ['lacks its last byte', () => whole.subarray(0, -1)],
  ['has a changed byte', () => whole.map((byte, at) => (at === 5000 ? byte ^ 1 : byte))],
  [
    'was changed and packed again',
    () => gzipSync(Buffer.from(tar.toString('latin1').replace('"120"', '"180"'), 'latin1')),
  ],
  ['was cut inside an entry and packed again', () => gzipSync(tar.subarray(0, 100_000))],
  ['was cut between entries and packed again', () => gzipSync(tar.subarray(0, tar.indexOf('SHA256SUMS')))],
  ['names a file outside the store', () => archiveOf({}, 'files/../key')],
])('refuses one that %s', async (_, damage) => {
  await expect(check(await damage())).rejects.toThrow('cut short, corrupted or not a backup');
});

test.each([{ format: FORMAT + 1 }, { migration: journal.entries.at(-1).when + 1 }])(
  'asks for an upgrade at %o',
  async (newer) => {
    await expect(check(await archiveOf(newer))).rejects.toThrow('Upgrade medcabinet first');
  },
);

test('writing fails with the fault of an entry', async () => {
  const fault = new Error('The store is down');
  async function* broken() {
    yield Buffer.alloc(10);
    throw fault;
  }
  await expect(writeArchive(newPath(), Readable.from([{ name: 'a', size: 20, content: broken() }]))).rejects.toBe(
    fault,
  );
});
