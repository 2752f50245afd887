import { toReadingValues, wireNameOf, type healthEvents, type InputOf } from '@medcabinet/api/contract';
import { byTracker, readingTimeProblem, valueProblems, type Instant, type Tracker } from '@medcabinet/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Handlers } from '../calls/endpoint.ts';
import { Refusal, refuseAny } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { releaseFromImport } from '../imports/corrections.ts';
import { raisePopups, withdrawPopups } from '../popups/raise.ts';
import { ofSeries } from './stored-readings.ts';
import { readings } from './tables.ts';

/** A phone's clock may be a little ahead, and its «сейчас» is no future. */
const CLOCK_TOLERANCE_MS = 10 * 60_000;

type WireRecord = InputOf<typeof healthEvents.metricStore.pulse>['data'][number];

function toRow(tracker: Tracker, record: WireRecord, index: number, now: Instant) {
  const fields = toReadingValues(tracker, record);
  const takenAt = record.date === undefined ? now : record.date * 1000;
  const byField = valueProblems(tracker, fields);
  const problems = [
    ...tracker.fields.map((field) => [wireNameOf(tracker, field), byField[field.name]]),
    ['date', readingTimeProblem(takenAt, now + CLOCK_TOLERANCE_MS)],
  ];
  refuseAny(
    Object.fromEntries(problems.flatMap(([name, problem]) => (problem ? [[`data.${index}.${name}`, problem]] : []))),
  );
  return { fields, takenAt, source: record.source ?? 'manual' };
}

async function put(
  db: Database,
  personId: number,
  tracker: Tracker,
  row: ReturnType<typeof toRow>,
  id: number | undefined,
) {
  if (id === undefined)
    return onlyRow(
      await db
        .insert(readings)
        .values({ personId, metric: tracker.id, ...row })
        .returning(),
    );
  await releaseFromImport(db, and(ofSeries(personId, tracker), eq(readings.id, id)));
  const [corrected] = await db
    .update(readings)
    .set(row)
    .where(and(ofSeries(personId, tracker), eq(readings.id, id)))
    .returning();
  if (!corrected) throw new Refusal(404, { message: 'Эта запись уже удалена. Добавьте измерение заново.' });
  return corrected;
}

export const writeHandlers: Pick<Handlers<typeof healthEvents>, 'metricStore' | 'metricDelete'> = {
  metricStore: byTracker(
    (tracker) =>
      ({ clientId, data }, call) =>
        writeDiary(call, { clientId, module: tracker.module }, async (transaction) => {
          const { db, now } = transaction;
          const stored = [];
          for (const [index, record] of data.entries()) {
            stored.push(await put(db, clientId, tracker, toRow(tracker, record, index, now), record.id));
          }
          const raised = stored.map(({ id, takenAt, fields, source }) => ({ id, at: takenAt, values: fields, source }));
          await raisePopups(transaction, clientId, tracker.id, raised);
          return { ids: stored.map(({ id }) => id) };
        }),
  ),

  metricDelete: byTracker(
    (tracker) =>
      ({ clientId, ids }, call) =>
        writeDiary(call, { clientId, module: tracker.module }, async (transaction) => {
          const deleted = await transaction.db
            .delete(readings)
            .where(and(ofSeries(clientId, tracker), inArray(readings.id, ids)))
            .returning();
          await withdrawPopups(
            transaction,
            clientId,
            deleted.map(({ id }) => id),
          );
          return {};
        }),
  ),
};
