import type { Measurement } from '../measurements.ts';
import { runsOf, type Sample, Samples } from './samples.ts';

/** A sample's value carries which number it is, since all four kinds must be sorted together. */
const KINDS = ['linked-systolic', 'linked-diastolic', 'systolic', 'diastolic'] as const;
const VALUE_RANGE = 1000;

type Kind = (typeof KINDS)[number];

const valuesOf = (samples: Sample[], kind: Kind) =>
  samples.flatMap(({ value }) => (KINDS[Math.floor(value / VALUE_RANGE)] === kind ? value % VALUE_RANGE : []));

/** An export lists the two numbers inside a `Correlation`, and again apart from each other. */
export class PressurePairs {
  private readonly samples = new Samples();

  add(kind: Kind, sample: Sample): void {
    const value = Math.min(Math.max(Math.round(sample.value), 0), VALUE_RANGE - 1);
    this.samples.add({ ...sample, to: sample.from, value: KINDS.indexOf(kind) * VALUE_RANGE + value });
  }

  /** Each reading once. A loose number pairs with one of the same second, and first with one of the same source. */
  *readings(onUnpaired: (count: number) => void): Generator<Measurement> {
    for (const run of runsOf(this.samples, 0)) {
      const [highs, lows] = [valuesOf(run, 'linked-systolic'), valuesOf(run, 'linked-diastolic')];
      const loose = (kind: Kind, linked: number[]) => {
        const known = new Set(linked);
        return valuesOf(run, kind).filter((value) => !known.has(value));
      };
      const [looseHighs, looseLows] = [loose('systolic', highs), loose('diastolic', lows)];
      const pairs = new Map<number, { high: number; low: number }>();
      const pairUp = (first: number[], second: number[]) =>
        first.forEach((high, index) => {
          const low = second[index] ?? 0;
          pairs.set(high * VALUE_RANGE + low, { high, low });
        });
      pairUp(highs, lows);
      if (looseHighs.length === looseLows.length) pairUp(looseHighs, looseLows);
      else onUnpaired(looseHighs.length + looseLows.length);
      for (const fields of pairs.values()) yield { metric: 'accurate-pressure', at: run[0].from, fields };
    }
  }
}
