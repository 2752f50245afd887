import { setImmediate } from 'node:timers/promises';
import {
  offsetMinutesAt,
  TRACKER_IDS,
  type ImportedMetric,
  type OtherOwner,
  type Tracker,
  type TrackerId,
} from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Job } from '../jobs/job.ts';
import { persons } from '../profile/tables.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { NO_PREVIEW, removeSpentFile } from './import-files.ts';
import { createMatcher } from './matching/matcher.ts';
import type { FileFindings, Measurement } from './measurements.ts';
import { readImport } from './read-import.ts';
import { findImport, inStatus } from './stored-imports.ts';
import { imports, type StoredImport } from './tables.ts';

const SAMPLES = 3;

const OUR_FAULT = 'Не удалось прочитать файл из-за сбоя у нас. Загрузите его ещё раз.';

function withBatch(earlier: ImportedMetric | undefined, { id }: Tracker, batch: Measurement[], missing: number) {
  const { found = 0, known = 0, from = Infinity, to = -Infinity, samples = [] } = earlier ?? {};
  const times = batch.map(({ at }) => at);
  return {
    metric: id,
    found: found + batch.length,
    known: known + batch.length - missing,
    added: 0,
    from: Math.min(from, ...times),
    to: Math.max(to, ...times),
    samples: [...samples, ...batch.map(({ at, fields }) => ({ at, values: fields }))]
      .sort((one, other) => other.at - one.at)
      .slice(0, SAMPLES),
  };
}

async function otherOwnerOf(db: Database, personId: number, owner: FileFindings['owner']): Promise<OtherOwner | null> {
  const [person] = await db.select().from(persons).where(eq(persons.id, personId));
  const differing = (['birthDate', 'sex'] as const).filter(
    (fact) => owner[fact] && person?.[fact] && owner[fact] !== person[fact],
  );
  return differing.length > 0 ? Object.fromEntries(differing.map((fact) => [fact, owner[fact]])) : null;
}

/** A diary that has grown since its last import is another file, so its old rows are not known by its fingerprint. */
async function otherZoneNotes(db: Database, { personId, timeZone, uploadedAt }: StoredImport): Promise<string[]> {
  const earlier = await db
    .selectDistinct({ zone: imports.timeZone })
    .from(imports)
    .where(and(eq(imports.personId, personId), eq(imports.status, 'stored')));
  const other = earlier.find(({ zone }) => offsetMinutesAt(uploadedAt, zone) !== offsetMinutesAt(uploadedAt, timeZone));
  if (!other) return [];
  return [
    `Раньше вы загружали файл в другом часовом поясе (${other.zone}). Если здесь есть те же записи и пояс в них не указан, они повторятся: сначала отмените тот импорт.`,
  ];
}

async function fail(db: Database, importId: number, problem: string) {
  await db
    .update(imports)
    .set({ status: 'failed', problem, ...NO_PREVIEW })
    .where(inStatus(importId, 'reading'));
}

/** Reads the file and says what it would add. Nothing goes into the diary. */
export const previewImport: Job<{ importId: number }> = {
  name: 'preview-import',
  async run({ importId }, services, signal) {
    const { db } = services;
    const row = await findImport(db, importId, 'reading');
    if (!row) return;
    const matcher = createMatcher(row);
    const metrics = new Map<TrackerId, ImportedMetric>();
    try {
      const findings = await readImport(services, row, signal, async (tracker, batch) => {
        await setImmediate();
        const { missing } = await matcher.match(db, tracker, batch);
        metrics.set(tracker.id, withBatch(metrics.get(tracker.id), tracker, batch, missing.length));
      });
      if (!findings) return;
      const { format, questions, skipped, notes, owner } = findings;
      const isAsking = questions.length > 0;
      const answered = row.questions.filter(({ id }) => !questions.some((open) => open.id === id));
      await db
        .update(imports)
        .set({
          status: isAsking ? 'asking' : 'ready',
          questions: [...answered, ...questions],
          otherOwner: await otherOwnerOf(db, row.personId, owner),
          metrics: isAsking ? [] : TRACKER_IDS.flatMap((id) => metrics.get(id) ?? []),
          skipped,
          notes: format === 'table' ? [...(await otherZoneNotes(db, row)), ...notes] : notes,
        })
        .where(inStatus(importId, 'reading'));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      await fail(db, importId, error.message);
      await removeSpentFile(services, importId);
    }
  },
  onFailure: ({ importId }, { db }) => fail(db, importId, OUR_FAULT),
};
