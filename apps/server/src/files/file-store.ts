import type { Readable } from 'node:stream';

export interface FileStore {
  /** Stores all of the content or, rejecting, none of it. */
  write(key: string, content: Uint8Array): Promise<void>;
  read(key: string): Promise<Readable>;
  /** A key that is not there is no error. */
  remove(key: string): Promise<void>;
}
