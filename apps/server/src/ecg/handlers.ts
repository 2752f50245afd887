import { toEcgSpread, type healthEvents, type InputOf } from '@medcabinet/api/contract';
import type { Instant } from '@medcabinet/domain';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Handlers } from '../calls/endpoint.ts';
import { invalid, notFound, Refusal } from '../calls/refusal.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { withdrawEcgPopups } from '../popups/raise.ts';
import { measureTrace } from './beats/measure-trace.ts';
import { addRecording, IMPOSSIBLE_TIME, isPossibleTime, measureColumns, traceColumns } from './recordings.ts';
import { ecgRecordings as recordings } from './tables.ts';
import { summaryColumns, toWireEcg, toWireSummary } from './wire.ts';

type DeviceRecord = InputOf<typeof healthEvents.ecgStore>['data'][number];

/** Samples of no stated unit may be small fractions, and are kept to this many steps of their largest. */
const UNCALIBRATED_STEPS = 10_000;

function wholeSamples({ measureData, sampleRate }: DeviceRecord): number[] {
  const isKept = sampleRate || measureData.every((sample) => Number.isInteger(sample ?? 0));
  const largest = measureData.reduce<number>((most, sample) => Math.max(most, Math.abs(sample ?? 0)), 1e-12);
  return measureData.map((sample) => (sample ?? NaN) * (isKept ? 1 : UNCALIBRATED_STEPS / largest));
}

async function fromDevice(record: DeviceRecord, now: Instant) {
  const recordedAt = record.date === undefined ? now : record.date * 1000;
  if (!isPossibleTime(recordedAt, now)) throw invalid({ date: IMPOSSIBLE_TIME });
  const { sampleRate } = record;
  const samples = wholeSamples(record);
  const own = { pulse: toEcgSpread(record.pulse), hrv: toEcgSpread(record.hrv) };
  // A socket message is small enough to be measured without a worker.
  const isMeasured = sampleRate && !own.pulse && !own.hrv;
  return {
    source: record.source ?? ('device' as const),
    lead: record.lead,
    symptoms: record.symptoms,
    recordedAt,
    qt: toEcgSpread(record.qt),
    findings: record.diseases?.trim() || undefined,
    ...(isMeasured ? measureColumns(measureTrace(Float32Array.from(samples), sampleRate)) : own),
    ...(await traceColumns(samples, sampleRate, recordedAt)),
  };
}

export const ecgHandlers = {
  async ecgList({ clientId }, { db, settings }) {
    const rows = await db
      .select(summaryColumns)
      .from(recordings)
      .where(eq(recordings.personId, clientId))
      .orderBy(desc(recordings.recordedAt), desc(recordings.id));
    return rows.map((row) => toWireSummary(row, settings.hasExtensions));
  },

  async ecgDetail({ clientId, id }, { db, settings }) {
    const [row] = await db
      .select()
      .from(recordings)
      .where(and(eq(recordings.personId, clientId), eq(recordings.id, id)));
    if (!row) throw new Refusal(404, { message: 'Запись не найдена' });
    return toWireEcg(row, settings.hasExtensions);
  },

  async ecgStore({ clientId, data }, call) {
    const records = await Promise.all(data.map((record) => fromDevice(record, call.now())));
    return writeDiary(call, { clientId, module: 'ECG' }, async (transaction) => {
      const ids = [];
      for (const record of records) ids.push((await addRecording(transaction, { personId: clientId, ...record })).id);
      return { ids };
    });
  },

  async ecgDelete({ clientId, ids }, call) {
    if (!call.settings.hasExtensions) throw notFound();
    return writeDiary(call, { clientId, module: 'ECG' }, async (transaction) => {
      await transaction.db
        .delete(recordings)
        .where(and(eq(recordings.personId, clientId), inArray(recordings.id, ids)));
      await withdrawEcgPopups(transaction, clientId, ids);
      return {};
    });
  },
} satisfies Partial<Handlers<typeof healthEvents>>;
