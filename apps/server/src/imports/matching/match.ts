import type { Measurement } from '../measurements.ts';
import type { DiaryRow } from './diary-rows.ts';

/** A batch of one metric, set against the diary. */
export interface Match {
  /** What the diary lacks. */
  missing: Measurement[];
  /** The diary's readings that stand for the rest. */
  present: DiaryRow[];
}
