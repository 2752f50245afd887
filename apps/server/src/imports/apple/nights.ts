import type { Measurement } from '../measurements.ts';
import { runsOf, type Samples } from './samples.ts';

const MINUTE = 60_000;
/** Sleep that resumes sooner is the same night. */
const LONGEST_WAKING = 120 * MINUTE;

/** One reading for each night or nap, at waking. A minute counts once, however many stages and apps cover it. */
export function* nightsOf(asleep: Samples): Generator<Measurement> {
  for (const run of runsOf(asleep, LONGEST_WAKING)) {
    let [slept, wokeUp] = [0, 0];
    for (const { from, to } of run) {
      slept += Math.max(0, to - Math.max(from, wokeUp));
      wokeUp = Math.max(wokeUp, to);
    }
    yield { metric: 'sleep', at: wokeUp, fields: { value: slept / MINUTE } };
  }
}
