import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { createDiskStore } from './disk-store.ts';
import type { FileStore } from './file-store.ts';
import type { S3Settings } from './s3/settings.ts';
import { isOutOfRoom } from './storage-faults.ts';

export interface StoreSettings {
  dataDir: string;
  s3: S3Settings | undefined;
}

export const describeStore = ({ dataDir, s3 }: StoreSettings) =>
  s3 ? `the bucket ${s3.bucketUrl}` : `the folder ${join(dataDir, 'files')}`;

async function tryWriting(store: FileStore) {
  const key = `probe-${randomUUID()}`;
  try {
    await store.write(key, Buffer.from(key));
    await buffer(await store.read(key)).finally(() => store.remove(key));
  } catch (error) {
    // A full store must not keep the clinic from reading its files, or from deleting some.
    if (!isOutOfRoom(error)) throw error;
  }
}

function adviceFor(cause: string): string {
  if (/ 40[13]\b/.test(cause)) {
    return "Check S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, S3_REGION, the key's rights and this machine's clock.";
  }
  return /no such bucket/.test(cause) ? 'Create it, or check S3_BUCKET.' : 'Check S3_ENDPOINT and S3_REGION.';
}

/** A bucket is tried at once, so that a wrong setting stops the start and not a patient's upload. */
export async function openFileStore(settings: StoreSettings, need: 'read' | 'write' = 'write'): Promise<FileStore> {
  const { dataDir, s3 } = settings;
  if (!s3) return createDiskStore(join(dataDir, 'files'));
  const store = (await import('./s3/s3-store.ts')).createS3Store(s3, join(dataDir, 'copies'));
  try {
    // First, because some servers make a missing bucket when it is written to, which would hide a misspelt name.
    await store.isEmpty();
    if (need === 'write') await tryWriting(store);
  } catch (error) {
    const cause = causeOf(error);
    throw new StartupError(`Cannot use ${describeStore(settings)} (${cause}). ${adviceFor(cause)}`);
  }
  return store;
}
