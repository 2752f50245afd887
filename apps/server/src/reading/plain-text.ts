/** What Windows, DOS, old Unix and old Macs call plain text in Russia. */
const ONE_BYTE_ENCODINGS = ['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic'];
const SAMPLE_BYTES = 65_536;

const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

const decode = (bytes: Buffer, encoding: string) => new TextDecoder(encoding).decode(bytes);

export function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = sample.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  // With no mark, UTF-16 shows by the high byte of each character: 0 for Latin and 4 for Cyrillic.
  const isHighByteAt = (parity: number) =>
    sample.filter((byte, at) => at % 2 === parity && byte <= 4).length > sample.length / 4;
  if (isHighByteAt(1)) return 'utf-16le';
  if (isHighByteAt(0)) return 'utf-16be';

  const asUtf8 = decode(bytes, 'utf-8');
  if (!asUtf8.includes('\uFFFD') || count(asUtf8, /[а-я]+/gi) > count(asUtf8, /\uFFFD+/g)) return 'utf-8';
  const likeness = (encoding: string) => {
    const text = decode(sample, encoding);
    return count(text, /[а-яё]/gi) + count(text, /[оеаинтсрвлк]/gi);
  };
  return ONE_BYTE_ENCODINGS.reduce((best, each) => (likeness(each) > likeness(best) ? each : best));
}

export const isWorkbookOrArchive = (bytes: Buffer) => WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4));

/** The text of a file in whichever encoding it was saved, with `\n` for every line end. */
export function plainTextOf(bytes: Buffer): string {
  // DOS ends a file with Ctrl+Z.
  return decode(bytes, encodingOf(bytes))
    .replaceAll('\u001A', '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

/** The first line, from 1, that has control characters or letters lost to a wrong encoding. */
export function findDamagedLine(text: string): number | undefined {
  const damage = text.search(/[^\P{Cc}\t\n]|\uFFFD|\?{3}|(?:[ÐÑ][^\p{ASCII}]){2}|(?:[РС][^\p{ASCII}А-яЁё]){3}/u);
  return damage < 0 ? undefined : text.slice(0, damage).split('\n').length;
}
