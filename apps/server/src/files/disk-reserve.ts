import { statfs } from 'node:fs/promises';
import { MEGABYTE } from '@medcabinet/domain';
import type { Content } from './file-store.ts';
import { noRoom } from './storage-faults.ts';

/** A database on the same disk stops altogether if it cannot begin a new 16 MB segment of its log. */
const RESERVE_MB = 64;
const CHECK_EVERY_BYTES = 4 * MEGABYTE;

/** Passes the content on, and throws before it would take the last of the folder's disk. */
export async function* sparingReserve(folder: string, content: Content): AsyncIterable<Uint8Array> {
  let allowance = 0;
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    if (chunk.length > allowance) {
      const { blocks, bavail, bsize } = await statfs(folder);
      // Some network file systems report no size at all.
      const spare = blocks === 0 ? Infinity : bavail * bsize - RESERVE_MB * MEGABYTE;
      if (chunk.length > spare) throw noRoom(`The disk of ${folder} is full: ${RESERVE_MB} MB are kept free`);
      allowance = Math.min(spare, CHECK_EVERY_BYTES);
    }
    allowance -= chunk.length;
    yield chunk;
  }
}
