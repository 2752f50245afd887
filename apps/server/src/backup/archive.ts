import { createHash, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

/** The last entry, in the form that `sha256sum -c` reads. */
const CHECKSUMS = 'SHA256SUMS';

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Uint8Array>;
}

export function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, content: Readable.from([bytes]) };
}

async function* feeding(hash: Hash, content: AsyncIterable<Uint8Array>) {
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
}

const checksumLine = (hash: Hash, name: string) => `${hash.digest('hex')}  ${name}\n`;

async function* withChecksums(entries: AsyncIterable<Entry>): AsyncIterable<Entry> {
  let lines = '';
  for await (const entry of entries) {
    const hash = createHash('sha256');
    yield { ...entry, content: feeding(hash, entry.content) };
    lines += checksumLine(hash, entry.name);
  }
  yield textEntry(CHECKSUMS, lines);
}

/** Waits for both sides, so that nothing still writes once it has failed, and throws the fault that came first. */
async function runBoth(stream: { destroy(error: Error): void }, sides: Promise<void>[]) {
  const faults: Error[] = [];
  function fail(error: Error) {
    faults.push(error);
    stream.destroy(error);
  }
  await Promise.all(sides.map((side) => side.catch(fail)));
  if (faults[0]) throw faults[0];
}

/** A new `.tar.gz` that only its owner can read. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>, signal?: AbortSignal): Promise<void> {
  const tar = pack();
  async function fill() {
    for await (const { name, size, content } of withChecksums(entries)) {
      await pipeline(content, tar.entry({ name, size, mode: 0o600 }) as unknown as Writable);
    }
    tar.finalize();
  }
  // Most of the bytes are photos and films, which no effort would shrink.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 });
  const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
  await runBoth(tar, [pipeline(tar as unknown as Readable, gzip, file, { signal }), fill()]);
}

/** `visit` reads each entry to its end. Rejects, at the latest after the last, unless all are as they were written. */
export async function readArchive(
  path: string,
  visit: (entry: Entry) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const tar = extract();
  async function visitAll() {
    const lines = createHash('sha256');
    let listed: Hash | undefined;
    for await (const entry of tar) {
      const { name, size } = entry.header;
      const hash = createHash('sha256');
      const content = entry as unknown as AsyncIterable<Uint8Array>;
      if (listed) throw new Error('something follows the checksums');
      if (name === CHECKSUMS) {
        for await (const chunk of content) hash.update(chunk);
        listed = hash;
      } else {
        await visit({ name, size, content: feeding(hash, content) });
        lines.update(checksumLine(hash, name));
      }
    }
    if (!listed) throw new Error('the checksums are missing');
    if (listed.digest('hex') !== lines.digest('hex')) throw new Error('a checksum does not match');
  }
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  await runBoth(tar, [pipeline(createReadStream(path), gunzip, tar as unknown as Writable, { signal }), visitAll()]);
}
