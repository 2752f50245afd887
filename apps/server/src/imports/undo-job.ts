import { countAdded, type ImportStatus } from '@medcabinet/domain';
import { and, between, eq, exists, gt, lte, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import { enqueue, type Job } from '../jobs/job.ts';
import { readings } from '../trackers/tables.ts';
import { removeSpentFile } from './import-files.ts';
import { BATCH_SIZE, findImport, inStatus, writeBatch } from './stored-imports.ts';
import { imports, sharedReadings, type StoredImport } from './tables.ts';

const UNFINISHED = 'Из-за сбоя у нас убрана только часть измерений. Отмените импорт ещё раз.';

/** Each step deals with the next batch of ids after `after` and gives its last, or nothing when none is left. */
type Step = (db: Database, current: StoredImport, after: number) => Promise<number | undefined>;

const giveUpShares: Step = async (db, { id }, after) => {
  const { importId, readingId } = sharedReadings;
  const left = and(eq(importId, id), gt(readingId, after));
  const batch = await db.select({ readingId }).from(sharedReadings).where(left).orderBy(readingId).limit(BATCH_SIZE);
  const last = batch.at(-1)?.readingId;
  if (last) await db.delete(sharedReadings).where(and(left, lte(readingId, last)));
  return last;
};

const removeOwn: Step = async (db, { id, removed, metrics }, after) => {
  const left = and(eq(readings.importId, id), gt(readings.id, after));
  const batch = await db.select({ id: readings.id }).from(readings).where(left).orderBy(readings.id).limit(BATCH_SIZE);
  const last = batch.at(-1)?.id;
  if (!last) return undefined;
  const inBatch = and(left, lte(readings.id, last));
  // An import that is being undone itself inherits nothing: it may have passed this reading already.
  const heir = db
    .select({ id: sharedReadings.importId })
    .from(sharedReadings)
    .innerJoin(imports, eq(imports.id, sharedReadings.importId))
    .where(
      and(
        eq(sharedReadings.readingId, readings.id),
        between(sharedReadings.readingId, after, last),
        sql`${imports.status} in ('storing', 'stored')`,
      ),
    )
    .limit(1);
  await db
    .update(readings)
    .set({ importId: sql`${heir}` })
    .where(and(inBatch, exists(heir)));
  const total = removed + (await db.delete(readings).where(inBatch).returning({ id: readings.id })).length;
  await db
    .update(imports)
    .set({ removed: total, progress: Math.min(1, total / Math.max(1, countAdded(metrics))) })
    .where(eq(imports.id, id));
  return last;
};

/** Takes out the import's readings, but for those that were corrected since and those that another import holds too. */
export const undoImport: Job<{ importId: number }> = {
  name: 'undo-import',
  retryDelaysMs: [5000, 60_000, 600_000],
  async run({ importId }, services, signal) {
    const row = await findImport(services.db, importId, 'undoing');
    if (!row) return;
    await removeSpentFile(services, importId);
    for (const step of [giveUpShares, removeOwn]) {
      let last: number | undefined = 0;
      while (last !== undefined) {
        signal.throwIfAborted();
        const after: number = last;
        last = await writeBatch(services, row, async ({ db }, current) => {
          // With no statistics on fresh rows, the planner would sort all that are left to find each batch.
          await db.execute(sql`set local enable_sort = off`);
          return step(db, current, after);
        });
      }
    }
    await writeBatch(services, row, async ({ db, announce }, { metrics, problem }) => {
      await db
        .update(imports)
        .set({ status: problem ? 'failed' : 'undone', metrics: metrics.map((each) => ({ ...each, samples: [] })) })
        .where(eq(imports.id, importId));
      announce({ topic: 'diary', personId: row.personId });
    });
  },
  async onFailure({ importId }, { db, announce }) {
    const [row] = await db
      .update(imports)
      .set({ status: 'stored', problem: UNFINISHED })
      .where(inStatus(importId, 'undoing'))
      .returning();
    if (row) announce({ topic: 'diary', personId: row.personId });
  },
};

/** With a `problem`, the import ends as failed for that reason. */
export async function beginUndo(
  transaction: Transaction,
  importId: number,
  from: ImportStatus[],
  problem: string | null = null,
): Promise<void> {
  const begun = await transaction.db
    .update(imports)
    .set({ status: 'undoing', progress: 0, problem })
    .where(inStatus(importId, ...from))
    .returning({ id: imports.id });
  if (begun.length > 0) await enqueue(transaction, undoImport, { importId });
}
