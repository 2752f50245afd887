import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';

/** Beyond any sample that is accepted, yet close enough for its difference from one to fit 32 bits. */
const LOST = 1_000_000_000;
const BYTES = 4;

/** Whole numbers as differences, byte by byte so that the many zeros lie together: about a byte a sample. */
export function packSamples(samples: Float32Array | readonly number[]): Promise<Buffer> {
  const planes = Buffer.alloc(samples.length * BYTES);
  let previous = 0;
  for (const [at, sample] of samples.entries()) {
    const whole = Number.isNaN(sample) ? LOST : Math.round(sample);
    const zigzag = ((whole - previous) << 1) ^ ((whole - previous) >> 31);
    for (let byte = 0; byte < BYTES; byte++) planes[byte * samples.length + at] = zigzag >>> (8 * byte);
    previous = whole;
  }
  return promisify(deflateRaw)(planes);
}

/** Null is a lost sample. */
export async function unpackSamples(packed: Uint8Array): Promise<(number | null)[]> {
  const planes = await promisify(inflateRaw)(packed);
  const length = planes.length / BYTES;
  let whole = 0;
  const samples: (number | null)[] = [];
  for (let at = 0; at < length; at++) {
    let zigzag = 0;
    for (let byte = 0; byte < BYTES; byte++) zigzag |= (planes[byte * length + at] ?? 0) << (8 * byte);
    whole += (zigzag >>> 1) ^ -(zigzag & 1);
    samples.push(whole === LOST ? null : whole);
  }
  return samples;
}
