import { readingTimeProblem, trackers, valueProblems, type ReadingValues } from '@medcabinet/domain';
import type { FileFindings, Measurement } from '../measurements.ts';

/** What has been accepted and passed over so far. */
export class Tally {
  readonly notes = new Set<string>();
  /** Accepted and not yet handed on. */
  readonly batch: Measurement[] = [];
  private readonly counts = new Map<string, number>();
  readonly now: number;

  constructor(now: number) {
    this.now = now;
  }

  skip(reason: string, count = 1): undefined {
    this.counts.set(reason, (this.counts.get(reason) ?? 0) + count);
  }

  /** Rounds as the entry form does, and accepts what the form would. */
  offer(measurement: Measurement): void {
    const tracker = trackers[measurement.metric];
    const fields: ReadingValues = {};
    for (const { name, fractionDigits } of tracker.fields) {
      const value = measurement.fields[name];
      if (value !== undefined) fields[name] = Math.round(value * 10 ** fractionDigits) / 10 ** fractionDigits;
    }
    const [valueProblem] = Object.values(valueProblems(tracker, fields));
    const problem = valueProblem ?? readingTimeProblem(measurement.at, this.now);
    if (problem) this.skip(`${tracker.title}: невозможное ${valueProblem ? 'значение' : 'время'}. ${problem}`);
    else this.batch.push({ ...measurement, fields });
  }

  /** The commonest reason first. */
  get skipped(): FileFindings['skipped'] {
    return [...this.counts].map(([reason, count]) => ({ reason, count, rows: [] })).sort((a, b) => b.count - a.count);
  }
}
