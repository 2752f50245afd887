import type { ImportAnswers, ImportQuestion, ReadingValues, SkippedRows, TrackerId } from '@medcabinet/domain';

/** A reading found in a file, in the units and under the field names of its tracker. */
export interface Measurement {
  metric: TrackerId;
  /** Milliseconds since 1970. */
  at: number;
  fields: ReadingValues;
}

export interface MeasurementOptions {
  /** In which a time without a zone is read. */
  timeZone: string;
  now: number;
  answers: ImportAnswers;
}

export interface FileFindings {
  format: 'apple-health' | 'table';
  /** While any is open, what was emitted must not be stored. */
  questions: ImportQuestion[];
  skipped: SkippedRows[];
  /** What the reader assumed or converted, for the preview: pounds, a time zone, noon for a row with no time. */
  notes: string[];
  /** Whose file it says it is. */
  owner: { birthDate?: string; sex?: 'male' | 'female' };
}

export interface MeasurementSink {
  /** Takes batches in any order. The reader waits for it, so that memory stays flat. */
  add(measurements: Measurement[]): Promise<void>;
  /** From 0 to 1. */
  progress(share: number): void;
}

/** Throws `UnreadableFile` with the cause. Every measurement that it emits is one that the entry form would accept. */
export type MeasurementReader = (
  path: string,
  options: MeasurementOptions,
  sink: MeasurementSink,
) => Promise<FileFindings>;
