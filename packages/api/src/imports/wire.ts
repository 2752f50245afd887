import {
  createFailure,
  FailureError,
  IMPORT_STATUSES,
  TRACKER_IDS,
  type DiaryImport,
  type ImportSummary,
} from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';

const texts = z.array(z.string());

const heading = {
  id,
  fileName: z.string(),
  uploadedAt: seconds,
  status: z.enum(IMPORT_STATUSES),
  problem: z.optional(z.string()),
};

export const wireImportSummary = z.strictObject({ ...heading, added: z.int() });

export const wireImport = z.strictObject({
  ...heading,
  clientId: id,
  progress: z.number(),
  questions: z.array(
    z.strictObject({
      id: z.string(),
      text: z.string(),
      examples: texts,
      options: z.array(z.strictObject({ value: z.string(), label: z.string() })),
    }),
  ),
  answers: z.record(z.string(), z.string()),
  otherOwner: z.optional(
    z.strictObject({ birthDate: z.optional(z.string()), sex: z.optional(z.enum(['female', 'male'])) }),
  ),
  metrics: z.array(
    z.strictObject({
      metric: z.enum(TRACKER_IDS),
      found: z.int(),
      known: z.int(),
      added: z.int(),
      from: seconds,
      to: seconds,
      samples: z.array(z.strictObject({ at: seconds, values: z.record(z.string(), z.number()) })),
    }),
  ),
  skipped: z.array(z.strictObject({ reason: z.string(), count: z.int(), rows: z.array(z.int()) })),
  notes: texts,
  removed: z.int(),
});

export type WireImport = z.output<typeof wireImport>;

export function toImportSummaries(rows: Tolerated<z.output<typeof wireImportSummary>>[]): ImportSummary[] {
  return rows.flatMap(({ status, uploadedAt, ...row }) =>
    status === 'unknown' ? [] : { ...row, status, uploadedAt: toInstant(uploadedAt) },
  );
}

export function toDiaryImport({ clientId, status, otherOwner, ...wire }: Tolerated<WireImport>): DiaryImport {
  if (status === 'unknown') throw new FailureError(createFailure('badReply'));
  return {
    ...wire,
    personId: clientId,
    status,
    uploadedAt: toInstant(wire.uploadedAt),
    otherOwner: otherOwner && { ...otherOwner, sex: otherOwner.sex === 'unknown' ? undefined : otherOwner.sex },
    metrics: wire.metrics.flatMap(({ metric, from, to, samples, ...counts }) =>
      metric === 'unknown'
        ? []
        : {
            ...counts,
            metric,
            from: toInstant(from),
            to: toInstant(to),
            samples: samples.map(({ at, values }) => ({ at: toInstant(at), values })),
          },
    ),
  };
}
