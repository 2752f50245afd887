import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { dicomFile, sequence, SYNTAXES, type DicomElement, type DicomSpec } from '../testing/dicom-files.ts';
import { CODECS, encodedDicomFile } from '../testing/encoded-dicom.ts';
import { readDicom } from './read-dicom.ts';

const folder = await mkdtemp(join(tmpdir(), 'medcabinet-dicom-'));
afterAll(() => rm(folder, { recursive: true }));

async function read(bytes) {
  await writeFile(join(folder, 'file'), bytes);
  return readDicom(join(folder, 'file'));
}
const greysIn = (png) => sharp(png).greyscale().raw().toBuffer();
const greysOf = async (spec) => [...(await greysIn((await read(dicomFile(spec))).picture.png))];

const RAMP = [0, 85, 170, 255];
const windowOf = (center, width): DicomElement[] => [
  ['00281050', 'DS', center],
  ['00281051', 'DS', width],
];
const NO_WINDOW = windowOf('', '');
const EIGHT_BITS: DicomElement[] = [['00280100', 'US', [8]], ['00280101', 'US', [8]], ...NO_WINDOW];
const RUN_LENGTH = Buffer.concat([
  Buffer.from(Uint32Array.from({ length: 16 }, (_, at) => [2, 64, 70][at] ?? 0).buffer),
  Buffer.from('0300050a0f00' + '030055aaff00', 'hex'),
]);

describe('the picture', () => {
  test.each<[string, DicomSpec, number[]]>([
    ['explicit', {}, RAMP],
    ['implicit', { syntax: SYNTAXES.implicit }, RAMP],
    ['big-endian', { syntax: SYNTAXES.bigEndian }, RAMP],
    ['deflated', { syntax: SYNTAXES.deflated }, RAMP],
    ['run-length', { syntax: SYNTAXES.runLength, isCompressed: true, pixels: RUN_LENGTH }, RAMP],
    ['explicit with no preamble', { hasPreamble: false }, RAMP],
    ['implicit with no preamble', { syntax: SYNTAXES.implicit, hasPreamble: false }, RAMP],
    ['MONOCHROME1', { elements: [['00280004', 'CS', 'MONOCHROME1']] }, RAMP.toReversed()],
    [
      'MONOCHROME1 that also says INVERSE',
      {
        elements: [
          ['00280004', 'CS', 'MONOCHROME1'],
          ['20500020', 'CS', 'INVERSE'],
        ],
      },
      RAMP.toReversed(),
    ],
    ['an overlay in the unused bits', { pixels: [0x8000, 1365, 2730 + 0x4000, 4095] }, RAMP],
    [
      'the first of two windows, with a decimal comma',
      { elements: windowOf('683,0\\2048', '1366,0\\4096') },
      [0, 255, 255, 255],
    ],
    ['no window', { pixels: [100, 200, 300, 400], elements: NO_WINDOW }, RAMP],
    ['a window that would show nothing', { pixels: [100, 200, 300, 400], elements: windowOf('3000', '10') }, RAMP],
    [
      'signed and rescaled',
      {
        pixels: [-30, -10, 10, 30],
        elements: [
          ['00280103', 'US', [1]],
          ['00281052', 'DS', '60'],
          ['00281053', 'DS', '2'],
          ...windowOf('60.5', '121'),
        ],
      },
      RAMP,
    ],
    [
      'a look-up table',
      {
        pixels: [0, 1, 2, 3],
        elements: [sequence('00283010', ['00283002', 'US', [4, 0, 12]], ['00283006', 'US', [0, 4095, 1365, 2730]])],
      },
      [0, 255, 85, 170],
    ],
    [
      'the first of two frames',
      { pixels: [0, 1365, 2730, 4095, 9, 9, 9, 9], elements: [['00280008', 'IS', '2']] },
      RAMP,
    ],
  ])('is right for %s', async (_, spec, greys) => {
    expect(await greysOf(spec)).toEqual(greys);
  });

  test('comes out of a JPEG', async () => {
    const grey = sharp(Buffer.alloc(64, 200), { raw: { width: 8, height: 8, channels: 1 } });
    const pixels = await grey.toColourspace('b-w').jpeg({ quality: 100 }).toBuffer();
    const spec = { rows: 8, columns: 8, syntax: SYNTAXES.jpeg, isCompressed: true, pixels, elements: EIGHT_BITS };
    expect(await greysOf(spec)).toEqual(Array(64).fill(200));
  });

  test.each(CODECS)('comes out of $name', async (codec) => {
    const { picture } = await read(await encodedDicomFile(codec));
    expect([...(await greysIn(picture.png))]).toEqual(Array(1024).fill(RAMP).flat());
  });

  test('takes its colours from a palette', async () => {
    const palette = [
      [0xffff, 0],
      [0, 0],
      [0, 0xffff],
    ].flatMap((entries, colour): DicomElement[] => [
      [`0028110${colour + 1}`, 'US', [2, 0, 16]],
      [`0028120${colour + 1}`, 'OW', entries],
    ]);
    const elements: DicomElement[] = [['00280004', 'CS', 'PALETTE COLOR'], ...palette];
    const { picture } = await read(dicomFile({ rows: 1, pixels: [0, 1], elements }));
    expect([...(await sharp(picture.png).raw().toBuffer())]).toEqual([255, 0, 0, 0, 0, 255]);
  });

  test('keeps the colours of separate planes', async () => {
    const elements: DicomElement[] = [
      ...EIGHT_BITS,
      ['00280002', 'US', [3]],
      ['00280004', 'CS', 'RGB'],
      ['00280006', 'US', [1]],
    ];
    const { picture } = await read(dicomFile({ rows: 1, pixels: Buffer.from([1, 2, 30, 40, 250, 255]), elements }));
    expect([...(await sharp(picture.png).raw().toBuffer())]).toEqual([1, 30, 250, 2, 40, 255]);
  });

  test('has square pixels, and a side of at most 4096', async () => {
    const tall = await read(dicomFile({ elements: [['00280030', 'DS', '0.4\\0.2']] }));
    expect(tall.picture).toMatchObject({ width: 2, height: 4 });
    const wide = await read(dicomFile({ rows: 8, columns: 16_384, pixels: Buffer.alloc(2 * 8 * 16_384) }));
    expect(wide).toMatchObject({ facts: { rows: 8, columns: 16_384 }, picture: { width: 4096, height: 2 } });
  });
});

test.each([
  ['ISO_IR 192', Buffer.from('Иванов^Иван')],
  ['ISO_IR 144', Buffer.from('b8d2d0ddded25eb8d2d0dd', 'hex')],
  ['', Buffer.from('c8e2e0edeee25ec8e2e0ed', 'hex')],
])('a Russian name is read under the character set "%s"', async (characterSet, name) => {
  const { facts } = await read(
    dicomFile({
      elements: [
        ['00080005', 'CS', characterSet],
        ['00100010', 'PN', name],
      ],
    }),
  );
  expect(facts).toMatchObject({ patientName: 'Иванов Иван', modality: 'CR', bodyPart: 'CHEST', date: '2024-01-15' });
});

describe('a file that does not open', () => {
  test.each<[string, Buffer]>([
    ['Файл пустой', Buffer.alloc(0)],
    ['Это документ PDF', Buffer.from('%PDF-1.7')],
    ['Это обычная картинка', Buffer.from('ffd8ffe0', 'hex')],
    ['Это архив', Buffer.from('504b0304', 'hex')],
    ['Это не файл DICOM', Buffer.from('Заключение рентгенолога')],
    ['Это DICOMDIR', dicomFile({ elements: [['00080016', 'UI', '1.2.840.10008.1.3.10']] })],
    ['Это текстовый отчёт', dicomFile({ elements: [['00080016', 'UI', '1.2.840.10008.5.1.4.1.1.88.11']] })],
    ['Это видеозапись', dicomFile({ syntax: '1.2.840.10008.1.2.4.102' })],
    ['изображение меньше, чем указано', dicomFile({ rows: 65_535, columns: 65_535 })],
    [
      'не удаётся распаковать',
      dicomFile({ syntax: SYNTAXES.jpeg, isCompressed: true, pixels: Buffer.from('ffd8ffe0', 'hex') }),
    ],
    ['сжат незнакомым способом', dicomFile({ syntax: '1.2.3', isCompressed: true, pixels: Buffer.alloc(8, 1) })],
  ])('is refused with "%s"', async (cause, bytes) => {
    await expect(read(bytes)).rejects.toThrow(cause);
  });

  test.each<[string, DicomSpec]>([
    ['plain', {}],
    ['deflated', { syntax: SYNTAXES.deflated }],
    ['compressed', { syntax: SYNTAXES.runLength, isCompressed: true, pixels: RUN_LENGTH }],
  ])('is called cut wherever a %s one is cut', async (_, spec) => {
    const whole = dicomFile(spec);
    for (let length = 132; length < whole.length; length += 11) {
      const error = await read(whole.subarray(0, length)).catch((thrown) => thrown);
      expect(error, `at ${length}`).toBeInstanceOf(UnreadableFile);
      expect(error.message, `at ${length}`).toContain('обрезан');
    }
  });
});

const SAMPLES = resolve(import.meta.dirname, '../../../../../shared/data/dicom');

describe.skipIf(!existsSync(SAMPLES))(`the files of real machines in ${SAMPLES}`, () => {
  const greysOfSample = async (name) => greysIn((await readDicom(join(SAMPLES, name))).picture.png);

  test('all open, and none is blank', async () => {
    for (const name of readdirSync(SAMPLES).filter((each) => each.endsWith('.dcm'))) {
      const greys = await greysOfSample(name);
      expect([name, greys.some((grey) => grey !== greys[0])]).toEqual([name, true]);
    }
  });

  test.each(['uncompressed', 'no_preamble'])('the chest film is drawn exactly as expected: %s', async (form) => {
    const expected = await greysIn(join(SAMPLES, 'DERIVED_chest_expected.png'));
    expect((await greysOfSample(`DERIVED_chest_cr_${form}.dcm`)).equals(expected)).toBe(true);
  });

  test.each(['RLE', 'bigendian', 'implicit'])('one image is the same when it is saved as %s', async (form) => {
    expect(await greysOfSample(`MR_small_${form}.dcm`)).toEqual(await greysOfSample('MR_small.dcm'));
  });
});
