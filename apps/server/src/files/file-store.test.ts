import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MEGABYTE } from '@medcabinet/domain';
import { afterEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '../testing/clinic.ts';
import { scratchFolder } from '../testing/scratch-folder.ts';
import { openFileStore } from './open-file-store.ts';
import { connectBucket } from './s3/bucket.ts';
import { readS3Settings } from './s3/settings.ts';

const dataDir = await scratchFolder();
// operations/s3.test.js runs this file against a real server.
const s3 = readS3Settings(JSON.parse(process.env.TEST_S3_SETTINGS ?? '{}'));
const store = await openFileStore({ dataDir, s3 });

const key = randomUUID();
const block = randomBytes(MEGABYTE);
const read = async (range?) => buffer(await store.read(key, range));

async function* megabytes(count, fault?) {
  for (let made = 0; made < count; made++) yield block;
  if (fault) throw fault;
}

afterEach(() => store.remove(key));

describe('any store', () => {
  test.each([0, 1, 8, 16, 17])('gives back a stream of %i MB', async (count) => {
    await store.write(key, megabytes(count));
    expect(await store.sizeOf(key)).toBe(count * MEGABYTE);
    expect((await read()).equals(Buffer.concat(Array(count).fill(block)))).toBe(true);
  });

  test('gives ranges with both ends', async () => {
    await store.write(key, Buffer.from('0123456789'));
    const parts = [];
    for (const [start, end] of [
      [0, 0],
      [3, 5],
      [9, 9],
      [0, 9],
    ])
      parts.push(String(await read({ start, end })));
    expect(parts).toEqual(['0', '345', '9', '0123456789']);
  });

  test.each([1, 10])('keeps nothing of a stream that breaks after %i MB, and passes its fault on', async (count) => {
    const fault = new Error('The phone lost its signal');
    await expect(store.write(key, megabytes(count, fault))).rejects.toBe(fault);
    expect([await store.sizeOf(key), await store.isEmpty()]).toEqual([undefined, true]);
  });

  test('removes a file, twice too', async () => {
    await store.write(key, block);
    expect(await store.isEmpty()).toBe(false);
    await store.remove(key);
    await store.remove(key);
    await expect(store.read(key)).rejects.toThrow(/ENOENT|404/);
    expect(await store.isEmpty()).toBe(true);
  });

  test('lends a path, which the sweep of drafts spares', async () => {
    await store.write(key, block);
    const lent = await store.withPath(key, async (path) => {
      await store.removeDrafts(Date.now() + DAY_MS);
      expect((await readFile(path)).equals(block)).toBe(true);
      return path;
    });
    expect(existsSync(lent)).toBe(!s3);
  });
});

describe.runIf(s3)('S3 alone', () => {
  test('removes the local copy when its reader fails', async () => {
    await store.write(key, block);
    await expect(store.withPath(key, () => Promise.reject(new Error('Unreadable')))).rejects.toThrow('Unreadable');
    expect(await readdir(join(dataDir, 'copies'))).toEqual([]);
  });

  test('leaves no parts of a broken upload', async () => {
    await store.write(key, megabytes(10, new Error('Broken'))).catch(() => {});
    expect(JSON.stringify(await connectBucket(s3)((client) => client.listMultipartUploads()))).not.toContain(key);
  });

  test('takes 1 GB without holding it in memory', { timeout: 600_000 }, async () => {
    const before = process.resourceUsage().maxRSS;
    await store.write(key, megabytes(1024));
    expect(await store.sizeOf(key)).toBe(1024 * MEGABYTE);
    expect((await read({ start: 1023 * MEGABYTE, end: 1024 * MEGABYTE - 1 })).equals(block)).toBe(true);
    expect((process.resourceUsage().maxRSS - before) * 1024).toBeLessThan(400 * MEGABYTE);
  });
});
