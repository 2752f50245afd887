import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { sparingReserve } from '../disk-reserve.ts';
import type { FileStore } from '../file-store.ts';
import { removeStaleFiles } from '../stale-files.ts';
import { connectBucket, ignoreMissing, type Bucket } from './bucket.ts';
import type { S3Settings } from './settings.ts';
import { upload } from './upload.ts';

const PREFIX = 'files/';

/** S3 tells only when an upload began, and one from a slow phone may go on for hours. */
const LONGEST_UPLOAD_MS = 86_400_000;

interface Unfinished {
  Key: string;
  UploadId: string;
  Initiated?: string;
}

async function abortUploads(bucket: Bucket, begunBefore: number) {
  const listing = (await bucket((s3) => s3.listMultipartUploads('/', '', 'GET', { prefix: PREFIX }))) as {
    ListMultipartUploadsResult?: { Upload?: Unfinished | Unfinished[] };
  };
  for (const { Key, UploadId, Initiated = '' } of [listing.ListMultipartUploadsResult?.Upload ?? []].flat()) {
    if (Date.parse(Initiated) < begunBefore) {
      await bucket((s3) => s3.abortMultipartUpload(Key, UploadId).catch(ignoreMissing));
    }
  }
}

/** `copiesFolder` holds a file only while a reader works on it. */
export function createS3Store(settings: S3Settings, copiesFolder: string): FileStore {
  const bucket = connectBucket(settings);
  const copiesInUse = new Set<string>();

  const read: FileStore['read'] = (key, range) =>
    bucket(async (s3) => {
      const { status, body } = await s3.getObjectRaw(PREFIX + key, !range, range?.start, range && range.end + 1);
      if (range && range.start > 0 && status !== 206) throw new Error('S3 ignored a byte range');
      return body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
    });

  return {
    write: (key, content) => upload(bucket, PREFIX + key, content),
    read,
    sizeOf: (key) => bucket((s3) => s3.getContentLength(PREFIX + key).catch(ignoreMissing)),
    async withPath(key, work) {
      const copy = join(copiesFolder, randomUUID());
      await mkdir(copiesFolder, { recursive: true, mode: 0o700 });
      copiesInUse.add(copy);
      try {
        await writeFile(copy, sparingReserve(copiesFolder, await read(key)), { mode: 0o600 });
        return await work(copy);
      } finally {
        copiesInUse.delete(copy);
        await rm(copy, { force: true });
      }
    },
    async removeDrafts(before) {
      await removeStaleFiles(copiesFolder, before, (path) => !copiesInUse.has(path));
      await abortUploads(bucket, before - LONGEST_UPLOAD_MS);
    },
    async remove(key) {
      await bucket((s3) => s3.deleteObject(PREFIX + key).catch(ignoreMissing));
    },
    isEmpty: () =>
      bucket(async (s3) => {
        const objects = await s3.listObjects('/', PREFIX, 2);
        if (!objects) throw new Error('there is no such bucket');
        // Some servers list the folder itself.
        return objects.every(({ Key }) => Key === PREFIX);
      }),
  };
}
