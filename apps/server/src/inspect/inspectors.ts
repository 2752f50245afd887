import { readFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { isArchiveOfDicom, startOfDicomElements, type ImportAnswers } from '@medcabinet/domain';
import { checkDicomFileSize } from '../dicom/limits.ts';
import { checkEcgFileSize } from '../ecg/file/limits.ts';
import { checkFileSize } from '../imports/file-limits.ts';
import { isPdf } from '../lab/pdf/envelope.ts';
import { checkLabFileSize } from '../lab/refusals.ts';
import { isWorkbookOrArchive, plainTextOf } from '../reading/plain-text.ts';
import { readInWorker } from '../reading/read-in-worker.ts';
import type { ReadingOptions } from '../reading/readers.ts';
import { describeMeasurements, isoSecond } from './inspect-measurements.ts';

export interface InspectOptions extends ReadingOptions {
  answers: ImportAnswers;
}

export interface Description {
  kind: string;
  /** Not printed. */
  png?: Uint8Array;
  /** The items of a JSON list that is too long to hold. */
  records?: Readable;
  /** Of the records. */
  count?: number;
}

export interface Inspector {
  /** Decides by the first kilobyte. The path is for a file that matches no reader, to be refused by the right one. */
  takes: (head: Buffer, path: string) => boolean;
  /** Throws before a file that is too large is read. */
  checkSize: (bytes: number) => void;
  describe: (path: string, options: InspectOptions) => Promise<Description>;
  /** It is tried if this one refuses: the first kilobyte does not always tell one table from another. */
  otherwise?: Inspector;
}

const ECG_WORDS = /(?<!\p{L})(?:ecg|ekg|экг|[mµμu]v|мк?в|hz|hertz|гц|герц|lead|отведение|sampl\w*|time_m?s)(?!\p{L})/iu;
const BARE_NUMBERS = /(?:^[ \t"]*-?\d+(?:[.,]\d+)?(?:[,;\t "]+-?\d+(?:[.,]\d+)?)?[,;\t "]*\n){10}/m;

function looksLikeEcg(head: Buffer): boolean {
  const text = plainTextOf(head).trimStart();
  return !isWorkbookOrArchive(head) && !text.startsWith('<') && (ECG_WORDS.test(text) || BARE_NUMBERS.test(text));
}

const ecg: Inspector = {
  takes: looksLikeEcg,
  checkSize: checkEcgFileSize,
  async describe(path, options) {
    const { trace, measures } = await readInWorker('ecg', await readFile(path), options);
    const { sampleRate, microvolts, recordedAt, lead, findings, qt } = trace;
    const { peaks, pulse, hrv, sdnn, normalIntervals, readableShare } = measures;
    return {
      kind: 'ecg',
      sampleRate,
      samples: microvolts.length,
      lead,
      recordedAt: recordedAt === undefined ? null : isoSecond(recordedAt),
      peaks,
      pulse: pulse ?? null,
      hrv: hrv ? { measure: 'RMSSD', ...hrv, sdnn, normalIntervals } : null,
      readableShare,
      qt,
      findings,
      warning: pulse ? undefined : 'Не удалось различить удары сердца, поэтому пульс не посчитан.',
    };
  },
};

/** It takes whatever is left, because it can say what else a file is. */
const measurements: Inspector = { takes: () => true, checkSize: checkFileSize, describe: describeMeasurements };

/** The first that takes a file reads it. */
export const inspectors: Inspector[] = [
  {
    // First, because its preamble may look like any other format.
    takes: (head, path) =>
      startOfDicomElements(head) !== undefined || isArchiveOfDicom(head) || /\.(dcm|dicom)$/i.test(path),
    checkSize: checkDicomFileSize,
    async describe(path, options) {
      const { facts, picture } = await readInWorker('dicom', path, options);
      const { png, ...shown } = picture;
      return { kind: 'dicom', ...facts, picture: shown, png };
    },
  },
  {
    takes: (head, path) => isPdf(head) || /\.pdf$/i.test(path),
    checkSize: checkLabFileSize,
    async describe(path, options) {
      const { tests, ...unread } = await readInWorker('lab', await readFile(path), options);
      const [first, ...moreTests] = tests;
      return { kind: 'lab', ...first, moreTests, ...unread };
    },
  },
  { ...ecg, otherwise: measurements },
  { ...measurements, otherwise: ecg },
];
