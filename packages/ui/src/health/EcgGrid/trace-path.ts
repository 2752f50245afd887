import { decimate, type Span } from '@medcabinet/domain';
import { line } from 'd3-shape';
import type { EcgSamples } from './ecg-record.ts';

interface TraceScales {
  x: (index: number) => number;
  y: (value: number) => number;
}

/** The path of a stretch of samples in about `columns` strokes, broken where the signal was lost. */
export function tracePath(samples: EcgSamples, [from, to]: Span, columns: number, { x, y }: TraceScales): string {
  const kept = decimate(samples, from - 1, to + 2, (to - from) / columns);
  const path = line<number>(x, (index) => y(samples[index] ?? NaN)).defined((index) => Number.isFinite(samples[index]));
  return path(kept) ?? '';
}
