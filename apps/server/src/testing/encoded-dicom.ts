import { createRequire } from 'node:module';
import { dicomFile } from './dicom-files.ts';

interface Encoder {
  getDecodedBuffer(frame: object): Uint8Array;
  encode(): void;
  getEncodedBuffer(): Uint8Array;
}

type LoadCodec = (options: object) => Promise<Record<'JpegLSEncoder' | 'J2KEncoder', new () => Encoder>>;

export const CODECS = [
  { name: 'JPEG-LS', syntax: '1.2.840.10008.1.2.4.80', library: 'charls', encoder: 'JpegLSEncoder' },
  { name: 'JPEG 2000', syntax: '1.2.840.10008.1.2.4.90', library: 'openjpeg', encoder: 'J2KEncoder' },
] as const;

/** A film of 64 by 64 pixels that repeats the greys 0, 85, 170 and 255. */
export async function encodedDicomFile(codec: (typeof CODECS)[number]): Promise<Buffer> {
  const load = createRequire(import.meta.url)(`@cornerstonejs/codec-${codec.library}/wasmjs`) as LoadCodec;
  const encoder = new (await load({ print() {} }))[codec.encoder]();
  const frame = { width: 64, height: 64, bitsPerSample: 12, componentCount: 1, isSigned: false };
  const words = Uint16Array.from({ length: 4096 }, (_, at) => (at % 4) * 1365);
  encoder.getDecodedBuffer(frame).set(new Uint8Array(words.buffer));
  encoder.encode();
  const pixels = Buffer.from(encoder.getEncodedBuffer());
  return dicomFile({ rows: 64, columns: 64, syntax: codec.syntax, isCompressed: true, pixels });
}
