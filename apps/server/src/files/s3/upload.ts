import { MEGABYTE } from '@medcabinet/domain';
import type { Content } from '../file-store.ts';
import { StoreUnavailable } from '../storage-faults.ts';
import type { Bucket } from './bucket.ts';

/** What one upload holds in memory. S3 takes parts of 5 MB or more. */
const PART_BYTES = 8 * MEGABYTE;

/** Parts of exactly one size, as some servers demand, and then the rest, which is empty only for an empty file. */
async function* partsOf(content: Content): AsyncIterable<{ bytes: Buffer; isLast: boolean }> {
  let [held, size]: [Uint8Array[], number] = [[], 0];
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    held.push(chunk);
    size += chunk.length;
    if (size <= PART_BYTES) continue;
    let rest = Buffer.concat(held);
    for (; rest.length > PART_BYTES; rest = rest.subarray(PART_BYTES)) {
      yield { bytes: rest.subarray(0, PART_BYTES), isLast: false };
    }
    [held, size] = [[rest], rest.length];
  }
  yield { bytes: Buffer.concat(held), isLast: true };
}

/** The object appears only when it is whole. What the content itself throws is passed on as it is. */
export async function upload(bucket: Bucket, name: string, content: Content): Promise<void> {
  const parts: { partNumber: number; etag: string }[] = [];
  let begun: string | undefined;
  try {
    for await (const { bytes, isLast } of partsOf(content)) {
      if (isLast && !begun) {
        await bucket(async (s3) => (await s3.putObject(name, bytes)).arrayBuffer());
        return;
      }
      const id = (begun ??= await bucket((s3) => s3.getMultipartUploadId(name)));
      parts.push(await bucket((s3) => s3.uploadPart(name, id, bytes, parts.length + 1)));
      // S3 may answer 200 and put an error in the body.
      if (isLast && !(await bucket((s3) => s3.completeMultipartUpload(name, id, parts))).etag) {
        throw new StoreUnavailable('S3 did not join the parts of an upload');
      }
    }
  } catch (error) {
    const id = begun;
    // If this fails too, the sweep of drafts takes the parts later.
    if (id) await bucket((s3) => s3.abortMultipartUpload(name, id)).catch(() => {});
    throw error;
  }
}
