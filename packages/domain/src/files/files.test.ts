import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFile, checkFiles } from './check-files.ts';
import { fileKindOf } from './file-kinds.ts';
import { customFileName, fileExtension, shortenFileName } from './file-names.ts';
import { describeFileRules, FILE_RULES } from './file-rules.ts';
import { formatFileSize, MEGABYTE } from './file-size.ts';

const plain = (text) => text.replaceAll('\u00a0', ' ');
const file = (name, size = 1000) => ({ name, size });

describe('names', () => {
  it.each([
    ['снимок.DCM', 'dcm'],
    ['архив.tar.7z', '7z'],
    ['setup.exe. ', 'exe'],
    ['Анализ от 10.03.2027', ''],
    ['pdf', ''],
    ['...', ''],
  ])('reads the extension of %s', (name, extension) => {
    expect(fileExtension(name)).toBe(extension);
  });

  it('cuts the middle of a long name and leaves a short one alone', () => {
    expect(shortenFileName('Общий анализ крови 2027.pdf')).toBe('Общий ана…2027.pdf');
    expect(shortenFileName('ровно-18-букв_.pdf')).toBe('ровно-18-букв_.pdf');
  });

  it('keeps any name within the length, whole letters and extension intact', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 60 }), fc.constantFrom('.pdf', '.numbers'), (stem, end) => {
        const short = shortenFileName(stem + end);
        expect(Array.from(short.normalize()).length).toBeLessThanOrEqual(18);
        expect(short.endsWith(end) && short.isWellFormed()).toBe(true);
      }),
    );
  });

  it.each([
    ['Кровь', 'Кровь.pdf'],
    ['Кровь.PDF', 'Кровь.pdf'],
    ['  ', 'scan.pdf'],
  ])('gives the custom name "%s" its extension once', (custom, expected) => {
    expect(customFileName(custom, 'scan.PDF')).toBe(expected);
  });

  it('knows a kind by the extension in any case', () => {
    expect(['a.HEIC', 'a.dcm', 'a.zip'].map(fileKindOf)).toEqual(['image', 'dicom', undefined]);
  });
});

it.each([
  [0, '0 Б'],
  [86_016, '84 КБ'],
  [MEGABYTE - 1, '1 МБ'],
  [20 * MEGABYTE, '20 МБ'],
  [20 * MEGABYTE + 1, '20,1 МБ'],
  [1536 * MEGABYTE, '1,5 ГБ'],
  [Number.NaN, '—'],
])('writes %d bytes as %s', (bytes, text) => {
  expect(plain(formatFileSize(bytes))).toBe(text);
});

describe('rules', () => {
  it('takes a file of exactly the limit and refuses one byte more', () => {
    expect(checkFile(file('фото.jpg', 5 * MEGABYTE), FILE_RULES.avatar)).toBeUndefined();
    expect(plain(checkFile(file('фото.jpg', 5 * MEGABYTE + 1), FILE_RULES.avatar).message)).toBe(
      'Файл «фото.jpg» не загружен. Максимальный размер — 5 МБ, а у него 5,1 МБ.',
    );
  });

  it('takes an x-ray of any size by its extension', () => {
    expect(checkFile(file('CHEST.DCM', 900 * MEGABYTE), FILE_RULES.xray)).toBeUndefined();
    expect(checkFile(file('chest.jpg'), FILE_RULES.xray).message).toContain('Подходят только снимки DICOM (.dcm).');
  });

  it('keeps the valid files, counts those attached and gives each refusal its cause', () => {
    const chosen = [file('a.pdf.EXE'), file('b.pdf'), file('c.pdf', 0), file('d.png'), file('e.png')];
    const { accepted, refused } = checkFiles(chosen, FILE_RULES.attachment, 8);
    expect(accepted.map(({ name }) => name)).toEqual(['b.pdf', 'd.png']);
    expect(refused.map(({ cause }) => cause)).toEqual(['forbidden', 'empty', 'tooMany']);
    expect(plain(refused[2].message)).toContain('не больше 10 файлов');
  });

  it('describes the limits before anything is chosen', () => {
    expect(plain(describeFileRules({ ...FILE_RULES.attachment, types: ['image', 'video', '.pdf'] }))).toBe(
      'Изображения, видео и PDF, до 20 МБ каждый, не больше 10 файлов',
    );
    expect(plain(describeFileRules(FILE_RULES.avatar))).toBe('Изображения, до 5 МБ');
  });
});
