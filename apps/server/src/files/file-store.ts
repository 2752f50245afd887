import type { Readable } from 'node:stream';
import type { ByteRange } from './byte-range.ts';

export interface FileStore {
  /** Stores all of the content or, rejecting, none of it. */
  write(key: string, content: Uint8Array): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** A key that is not there is no error. */
  remove(key: string): Promise<void>;
}
