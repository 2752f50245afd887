import { readLabReportJob } from '../decryption/read-job.ts';
import { previewImport } from '../imports/preview-job.ts';
import { storeImport } from '../imports/store-job.ts';
import { undoImport } from '../imports/undo-job.ts';
import { removeDoomedFilesJob } from '../privacy/deletion/doomed-files.ts';
import { analyseStudy } from '../studies/analyser/analyse-study.ts';
import { drawXray } from '../x-ray/draw-xray.ts';
import type { Job } from './job.ts';

/** A job whose kind is not listed here waits for an instance that knows it. */
export const jobKinds: Job<object>[] = [
  readLabReportJob,
  analyseStudy,
  drawXray,
  previewImport,
  storeImport,
  undoImport,
  removeDoomedFilesJob,
];
