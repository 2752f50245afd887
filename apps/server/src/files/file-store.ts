import type { Readable } from 'node:stream';
import type { Instant } from '@medcabinet/domain';
import type { ByteRange } from './byte-range.ts';

export type Content = Uint8Array | AsyncIterable<Uint8Array>;

export interface FileStore {
  /** Stores all of the content or, rejecting, none of it. */
  write(key: string, content: Content): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Nothing for a key that is not there. */
  sizeOf(key: string): Promise<number | undefined>;
  /** For a reader in another process, which takes what it needs of a large file. The path lasts until `work` settles. */
  withPath<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result>;
  /** Removes what a crash left half written before this time. */
  removeDrafts(before: Instant): Promise<void>;
  /** A key that is not there is no error. */
  remove(key: string): Promise<void>;
  isEmpty(): Promise<boolean>;
}
