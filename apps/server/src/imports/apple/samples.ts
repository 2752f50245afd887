/** A record that makes a reading only together with others. */
export interface Sample {
  from: number;
  to: number;
  /** What the phone's clock was ahead of UTC, in milliseconds. */
  offset: number;
  /** The number of the device or app that wrote it. */
  source: number;
  value: number;
}

const WIDTH = 4;
const BLOCK = 16_384;
const MINUTE = 60_000;
/** The source and the offset share a number. */
const OFFSET_RANGE = 4096;
/** Keeps records that overlap without a break, month after month, from being unpacked all at once. */
const LONGEST_RUN = 48 * 60 * MINUTE;

/** Holds a sample in 32 bytes: ten years of a phone and a watch come to millions of them. */
export class Samples {
  private readonly blocks: Float64Array[] = [];
  private count = 0;

  add({ from, to, offset, source, value }: Sample): void {
    if (this.count % BLOCK === 0) this.blocks.push(new Float64Array(BLOCK * WIDTH));
    const origin = source * OFFSET_RANGE + offset / MINUTE + OFFSET_RANGE / 2;
    this.blocks.at(-1)?.set([from, origin, to, value], (this.count++ % BLOCK) * WIDTH);
  }

  private cell(index: number, column: number): number {
    return this.blocks[Math.floor(index / BLOCK)]?.[(index % BLOCK) * WIDTH + column] ?? 0;
  }

  /** By start, then by source, then as they were added. */
  *inOrder(): Generator<Sample> {
    const order = Uint32Array.from({ length: this.count }, (_, index) => index);
    order.sort((a, b) => this.cell(a, 0) - this.cell(b, 0) || this.cell(a, 1) - this.cell(b, 1) || a - b);
    for (const index of order) {
      const origin = this.cell(index, 1);
      yield {
        from: this.cell(index, 0),
        to: this.cell(index, 2),
        offset: ((origin % OFFSET_RANGE) - OFFSET_RANGE / 2) * MINUTE,
        source: Math.floor(origin / OFFSET_RANGE),
        value: this.cell(index, 3),
      };
    }
  }
}

/** Runs of samples in order. A sample joins a run if it starts less than `gap` after the run's end. */
export function* runsOf(samples: Samples, gap: number): Generator<[Sample, ...Sample[]]> {
  let run: [Sample, ...Sample[]] | undefined;
  let end = 0;
  for (const sample of samples.inOrder()) {
    if (run && sample.from < Math.min(end + gap, run[0].from + LONGEST_RUN)) run.push(sample);
    else {
      if (run) yield run;
      run = [sample];
    }
    // An instant takes up its millisecond, so that two at the same time are one run.
    end = Math.max(end, sample.to, sample.from + 1);
  }
  if (run) yield run;
}
