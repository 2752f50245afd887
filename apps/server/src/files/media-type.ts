const UNKNOWN_TYPE = 'application/octet-stream';

/** Enough for DICOM, whose mark follows a preamble of 128 bytes, and for a PDF with something before its own. */
const HEAD_BYTES = 1024;

/** Matched against the first bytes read as Latin-1. HTML and SVG are not here: they stay unknown, and so inert. */
/* oxlint-disable no-control-regex -- signatures are bytes */
const SIGNATURES: [mediaType: string, signature: RegExp][] = [
  // First, because its preamble may be a TIFF header.
  ['application/dicom', /^.{128}DICM/s],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/png', /^\x89PNG\r\n\x1a\n/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/tiff', /^(II\*\0|MM\0\*)/],
  ['image/bmp', /^BM.{4}\0{4}/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
  ['image/heic', /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s],
  ['audio/mp4', /^.{4}ftypM4[AB] /s],
  ['video/quicktime', /^.{4}ftypqt {2}/s],
  ['video/mp4', /^\0.{3}ftyp/s],
  ['video/webm', /^\x1a\x45\xdf\xa3/],
  ['video/x-msvideo', /^RIFF.{4}AVI /s],
  ['audio/wav', /^RIFF.{4}WAVE/s],
  ['audio/ogg', /^OggS\0/],
  ['audio/flac', /^fLaC/],
  ['audio/amr', /^#!AMR(-WB)?\n/],
  ['audio/mpeg', /^ID3[\x02-\x04]/],
  ['application/pdf', /^(\xef\xbb\xbf)?\s*%PDF-/],
];

/** Two bytes prove little: in Windows-1251 a text that starts with «ясно» or «явка» has the same. */
const BARE_AUDIO_FRAMES: typeof SIGNATURES = [
  ['audio/aac', /^\xff[\xf0\xf1\xf8\xf9]/],
  ['audio/mpeg', /^\xff[\xe2\xe3\xf2\xf3\xfa\xfb]/],
];

/** ELF, Mach-O and Java classes, Android's bytecode, a Windows shortcut, and a script that names its interpreter. */
const PROGRAM =
  /^(\x7fELF|\xfe\xed\xfa[\xce\xcf]|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|dex\n\d{3}\0|L\0\0\0\x01\x14\x02\0|(\xef\xbb\xbf)?#! ?\/)/;
/* oxlint-enable no-control-regex */

/** The class id of a Windows installer, which otherwise is the same container as an old Word file. */
const INSTALLER_CLASS = Buffer.from('84100c0000000000c000000000000046', 'hex');

const headOf = (content: Buffer) => content.toString('latin1', 0, HEAD_BYTES);

/** Names of entries stand uncompressed in an archive's directory. */
function isPackagedProgram(content: Buffer): boolean {
  const has = (name: string) => content.includes(name, 0, 'latin1');
  return has('AndroidManifest.xml') || (has('META-INF/MANIFEST.MF') && has('.class'));
}

export function isProgram(content: Buffer): boolean {
  const head = headOf(content);
  // A text may begin with these two letters too, but holds no zero bytes.
  if (head.startsWith('MZ')) return head.includes('\0');
  if (head.startsWith('PK\x03\x04')) return isPackagedProgram(content);
  if (head.startsWith('\xd0\xcf\x11\xe0')) return content.includes(INSTALLER_CLASS);
  return PROGRAM.test(head);
}

/** The name only settles what the bytes leave open: sound or video in a container for either, sound or text. */
export function mediaTypeOf(content: Buffer, isNamedAsAudio: boolean): string {
  const head = headOf(content);
  const signatures = isNamedAsAudio ? [...SIGNATURES, ...BARE_AUDIO_FRAMES] : SIGNATURES;
  const mediaType = signatures.find(([, signature]) => signature.test(head))?.[0] ?? UNKNOWN_TYPE;
  return isNamedAsAudio ? mediaType.replace(/^video\/(mp4|webm)$/, 'audio/$1') : mediaType;
}
