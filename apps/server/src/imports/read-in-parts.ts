import type { FileFindings, Measurement, MeasurementOptions } from './measurements.ts';
import { readAnyFormat } from './pick-reader.ts';

const MAX_BATCH = 1000;

/** A batch, or the share of the file that has been read. */
export type Part = Measurement[] | number;

export interface WorkerOptions extends MeasurementOptions {
  /** An empty folder for what has to be unpacked. */
  scratch: string;
}

/** The worker's side of `readMeasurements`. */
export function readInParts(
  path: string,
  { scratch, ...options }: WorkerOptions,
  send: (part: Part) => Promise<void>,
): Promise<FileFindings> {
  let sentPercent = 0;
  const sink = {
    async add(measurements: Measurement[]) {
      for (let from = 0; from < measurements.length; from += MAX_BATCH) {
        await send(measurements.slice(from, from + MAX_BATCH));
      }
    },
    progress(share: number) {
      const percent = Math.min(100, Math.floor(share * 100));
      if (percent <= sentPercent) return;
      sentPercent = percent;
      void send(percent / 100);
    },
  };
  return readAnyFormat(path, { options, sink, scratch });
}
