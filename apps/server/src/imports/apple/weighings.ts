import type { Measurement } from '../measurements.ts';
import { runsOf, type Samples } from './samples.ts';

/** A height that is entered this soon after a weight still belongs to it. */
const SAME_DAY = 86_400_000;

/** The diary keeps a height only with a weight, so each goes to the next weighing. */
export function* weighingsOf(weights: Samples, heights: Samples, onUnused: () => void): Generator<Measurement> {
  const waiting = heights.inOrder();
  let next = waiting.next();
  for (const run of runsOf(weights, 0)) {
    const [{ from: at }] = run;
    let height: number | undefined;
    for (; !next.done && next.value.from < at + SAME_DAY; next = waiting.next()) {
      if (height !== undefined) onUnused();
      height = next.value.value;
    }
    // A scale's app and a fitness app often both write the same weighing.
    for (const value of new Set(run.map((each) => Math.round(each.value * 10) / 10))) {
      yield { metric: 'weight', at, fields: height === undefined ? { value } : { value, height } };
    }
  }
  for (; !next.done; next = waiting.next()) onUnused();
}
