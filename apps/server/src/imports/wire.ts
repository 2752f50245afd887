import type { WireImport } from '@medcabinet/api/contract';
import { toSeconds } from '../calls/wire-values.ts';
import type { StoredImport } from './tables.ts';

export const toWireHeading = ({ id, fileName, uploadedAt, status, problem }: StoredImport) => ({
  id,
  fileName,
  uploadedAt: toSeconds(uploadedAt),
  status,
  problem: problem ?? undefined,
});

export function toWireImport(row: StoredImport): WireImport {
  const { personId, progress, questions, answers, otherOwner, metrics, skipped, notes, removed } = row;
  return {
    ...toWireHeading(row),
    clientId: personId,
    progress,
    questions,
    answers,
    otherOwner: otherOwner ?? undefined,
    metrics: metrics.map(({ from, to, samples, ...counts }) => ({
      ...counts,
      from: toSeconds(from),
      to: toSeconds(to),
      samples: samples.map(({ at, values }) => ({ at: toSeconds(at), values })),
    })),
    skipped,
    notes,
    removed,
  };
}
