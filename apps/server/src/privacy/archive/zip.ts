import type { Instant } from '@medcabinet/domain';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { logFault } from '../../log-fault.ts';

export interface ArchiveEntry {
  path: string;
  /** Called when the entry's turn comes. */
  content: () => AsyncIterable<string | Uint8Array> | Iterable<string>;
  /** Pictures, sound and PDF gain nothing from deflating. */
  isPacked?: boolean;
}

/** Reads one entry at a time, and no faster than the zip is taken. */
export function zipOf(entries: ArchiveEntry[], now: Instant): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;

  // Breaking the download off keeps half an archive from passing for a whole one.
  function fail(error: Error) {
    if (!output.destroyed) logFault('archive', error);
    output.destroy(error);
  }
  zip.on('error', fail);
  output.once('close', () => current?.destroy());

  for (const { path, content, isPacked } of entries) {
    zip.addReadStreamLazy(path, { mtime: new Date(now), compress: !isPacked }, (give) => {
      if (output.destroyed) return;
      current = Readable.from(content(), { objectMode: false }).on('error', fail);
      give(null, current);
    });
  }
  zip.end();
  return output;
}
