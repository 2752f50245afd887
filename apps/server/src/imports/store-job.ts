import type { Tracker } from '@medcabinet/domain';
import { eq, sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Job } from '../jobs/job.ts';
import { readings } from '../trackers/tables.ts';
import { removeSpentFile } from './import-files.ts';
import { createMatcher } from './matching/matcher.ts';
import type { Measurement } from './measurements.ts';
import { readImport } from './read-import.ts';
import { findImport, writeBatch } from './stored-imports.ts';
import { imports, sharedReadings, type StoredImport } from './tables.ts';
import { beginUndo } from './undo-job.ts';

const OUR_FAULT = 'Не удалось сохранить измерения из-за сбоя у нас. Загрузите файл ещё раз.';

/** The batch goes as one JSON parameter: building a statement of a thousand rows takes longer than running it. */
async function addReadings(db: Database, of: StoredImport, tracker: Tracker, batch: Measurement[]): Promise<number[]> {
  const rows = JSON.stringify(batch.map(({ at, fields }) => ({ at, fields })));
  const added = db.$with('added', { id: readings.id }).as(sql`
    insert into ${readings} (person_id, metric, taken_at, fields, source, import_id)
    select ${of.personId}, ${tracker.id}, to_timestamp(at / 1000), fields, 'import', ${of.id}
    from jsonb_to_recordset(${rows}::text::jsonb) as batch(at float8, fields jsonb)
    returning id`);
  const [result] = await db
    .with(added)
    .select({ ids: sql<number[]>`json_agg(id)` })
    .from(added);
  const metrics = of.metrics.map((each) =>
    each.metric === tracker.id ? { ...each, added: each.added + batch.length } : each,
  );
  await db.update(imports).set({ metrics }).where(eq(imports.id, of.id));
  return result?.ids ?? [];
}

async function share(db: Database, importId: number, readingIds: number[]) {
  await db
    .insert(sharedReadings)
    .select(sql`select unnest(${`{${readingIds.join()}}`}::integer[]), ${importId}`)
    .onConflictDoNothing();
}

/** After a restart it reads from the start again, and finds in the diary what it had added. */
export const storeImport: Job<{ importId: number }> = {
  name: 'store-import',
  async run({ importId }, services, signal) {
    const row = await findImport(services.db, importId, 'storing');
    if (!row) return;
    const matcher = createMatcher(row);
    const findings = await readImport(services, row, signal, async (tracker, batch) => {
      if (!row.metrics.some(({ metric }) => metric === tracker.id)) return;
      await writeBatch(services, row, async ({ db }, current) => {
        const { missing, present } = await matcher.match(db, tracker, batch);
        const ofOthers = present.flatMap((each) => (each.importId && each.importId !== importId ? each.id : []));
        if (ofOthers.length > 0) await share(db, importId, ofOthers);
        if (missing.length > 0) matcher.noteAdded(await addReadings(db, current, tracker, missing));
      });
    });
    if (!findings) return;
    await writeBatch(services, row, async ({ db, announce }) => {
      await db.update(imports).set({ status: 'stored' }).where(eq(imports.id, importId));
      announce({ topic: 'diary', personId: row.personId });
    });
    await removeSpentFile(services, importId);
  },
  onFailure: ({ importId }, transaction) => beginUndo(transaction, importId, ['storing'], OUR_FAULT),
};
