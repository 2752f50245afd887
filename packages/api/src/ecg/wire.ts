import type { EcgRecording, EcgSpread, EcgSummary } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';

const figure = z.nullish(z.number());

const wireSpread = z.strictObject({ min: figure, medium: figure, max: figure });

export const wireEcgSummary = z.strictObject({
  id,
  datetime: seconds,
  /** Beats a minute. */
  pulse: z.nullish(wireSpread),
  /** The source's findings. */
  diseases: z.nullish(z.string()),
  /** Ours alone, as is `duration`, in seconds. */
  source: z.optional(z.enum(['file', 'watch', 'device', 'demo'])),
  duration: z.optional(z.number()),
});

export const wireEcg = z.extend(wireEcgSummary, {
  /** Milliseconds, as is `hrv`. */
  qt: z.nullish(wireSpread),
  hrv: z.nullish(wireSpread),
  /** Evenly spaced, with null for a lost sample. They are microvolts where there is a `sampleRate`. */
  measureData: z.array(z.nullable(z.number())),
  /** Ours alone, as are the rest. */
  sampleRate: z.optional(z.number()),
  lead: z.optional(z.string()),
  symptoms: z.optional(z.string()),
  analysis: z.optional(z.strictObject({ beatCount: z.int(), readableShare: z.number() })),
});

/** Devices write zero for "not measured". */
export function toEcgSpread(wire: z.output<typeof wireSpread> | null | undefined): EcgSpread | undefined {
  const known = Object.entries(wire ?? {}).filter(([, value]) => value && value > 0);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

export const toEcgSummary = (wire: Tolerated<z.output<typeof wireEcgSummary>>): EcgSummary => ({
  id: wire.id,
  recordedAt: toInstant(wire.datetime),
  source: wire.source === 'unknown' ? undefined : wire.source,
  seconds: wire.duration,
  pulse: toEcgSpread(wire.pulse),
  findings: wire.diseases?.trim() || undefined,
});

/** `Float32Array.from` would go through an iterator, which is ten times slower. */
function toSamples(measured: (number | null)[]): Float32Array {
  const samples = new Float32Array(measured.length);
  for (let at = 0; at < measured.length; at++) samples[at] = measured[at] ?? NaN;
  return samples;
}

export const toEcgRecording = (wire: Tolerated<z.output<typeof wireEcg>>): EcgRecording => ({
  ...toEcgSummary(wire),
  samples: toSamples(wire.measureData),
  sampleRate: wire.sampleRate,
  lead: wire.lead,
  symptoms: wire.symptoms,
  qt: toEcgSpread(wire.qt),
  hrv: toEcgSpread(wire.hrv),
  analysis: wire.analysis,
});
