import { createHash, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { onlyRow } from '../database/database.ts';
import type { Services } from '../services.ts';
import { files, type StoredFile } from './tables.ts';

const HEAD_BYTES = 4096;

/** An upload that went straight to the store. As a `File` it holds only its first bytes, to tell what it is. */
export class StreamedFile extends File {
  /** Once a row names it, it is no longer the request's to remove. */
  isKept = false;
  readonly stored: { key: string; size: number; digest: string };

  constructor(head: Uint8Array, name: string, stored: StreamedFile['stored']) {
    super([new Uint8Array(head)], name);
    this.stored = stored;
  }
}

export async function streamToStore({ fileStore }: Services, name: string, content: AsyncIterable<Buffer>) {
  const key = randomUUID();
  const hash = createHash('sha256');
  let head = Buffer.alloc(0);
  let size = 0;
  async function* measured() {
    for await (const chunk of content) {
      if (head.length < HEAD_BYTES) head = Buffer.concat([head, chunk]).subarray(0, HEAD_BYTES);
      size += chunk.length;
      hash.update(chunk);
      yield chunk;
    }
  }
  await fileStore.write(key, measured());
  return new StreamedFile(head, name, { key, size, digest: hash.digest('hex') });
}

export async function keepStreamedFile(
  { db, now }: Services,
  file: StreamedFile,
  described: Pick<StoredFile, 'accountId' | 'name' | 'mediaType'>,
): Promise<StoredFile> {
  const { key, size } = file.stored;
  const row = onlyRow(
    await db
      .insert(files)
      .values({ ...described, key, size, createdAt: now() })
      .returning(),
  );
  file.isKept = true;
  return row;
}

/** After a failed transaction, which has most likely taken the file's row with it. */
export async function forgetUnlessNamed({ db }: Services, file: StreamedFile): Promise<void> {
  file.isKept &&= (await db.$count(files, eq(files.key, file.stored.key))) > 0;
}
