import { StartupError } from '../startup/startup-error.ts';

/** What Windows, DOS, old Unix and old Macs call plain text in Russia. */
const ONE_BYTE_ENCODINGS = ['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic'];
const SAMPLE_BYTES = 65_536;

const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

const decode = (bytes: Buffer, encoding: string) => new TextDecoder(encoding).decode(bytes);

function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = sample.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  // With no mark, UTF-16 shows by the zero half of its commas and line ends.
  if (sample.includes(0)) return sample.indexOf(0) % 2 === 1 ? 'utf-16le' : 'utf-16be';

  const asUtf8 = decode(bytes, 'utf-8');
  if (!asUtf8.includes('\uFFFD') || count(asUtf8, /[а-я]+/gi) > count(asUtf8, /\uFFFD+/g)) return 'utf-8';
  const likeness = (encoding: string) => {
    const text = decode(sample, encoding);
    return count(text, /[а-яё]/gi) + count(text, /[оеаинтсрвлк]/gi);
  };
  return ONE_BYTE_ENCODINGS.reduce((best, each) => (likeness(each) > likeness(best) ? each : best));
}

/** The text of a file in whichever encoding it was saved, with `\n` for every line end. */
export function decodeText(bytes: Buffer): string {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4))) {
    throw new StartupError('This is a workbook or an archive, not CSV. Save the sheet as "CSV UTF-8".');
  }
  const text = decode(bytes, encodingOf(bytes)).replace(/\r+\n?/g, (ends) =>
    ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
  );
  const damage = text.search(/[\0\uFFFD]|\?{3}|(?:[ÐÑ][^\p{ASCII}]){2}|(?:[РС][^\p{ASCII}А-яЁё]){3}/u);
  if (damage >= 0) {
    const line = count(text.slice(0, damage), /\n/g) + 1;
    throw new StartupError(
      `Line ${line} has letters that were lost to a wrong encoding. Save the original as "CSV UTF-8".`,
    );
  }
  // A mark can also stand mid-file, where two files were joined; DOS ends a file with Ctrl+Z.
  return text.replaceAll('\uFEFF', '').replaceAll('\u001A', '');
}
