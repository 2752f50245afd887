import { createHash } from 'node:crypto';
import { ECG_LIMITS, formatCount, utcMidnightOf, type Instant } from '@medcabinet/domain';
import { and, eq, or } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { onlyRow, type Database } from '../database/database.ts';
import type { Transaction } from '../events/transact.ts';
import { raiseEcgPopup } from '../popups/raise.ts';
import type { Measures } from './beats/measure-trace.ts';
import { packSamples } from './packed-samples.ts';
import { ecgRecordings } from './tables.ts';

type NewRecording = Omit<typeof ecgRecordings.$inferInsert, 'id'>;

const MAX_RECORDINGS = 2000;
/** A device's clock may run a little fast. */
const CLOCK_SLACK_MS = 600_000;

export const isPossibleTime = (recordedAt: Instant, now: Instant) =>
  recordedAt >= utcMidnightOf(ECG_LIMITS.earliestDate) && recordedAt <= now + CLOCK_SLACK_MS;

export const IMPOSSIBLE_TIME = 'Запись не может быть сделана в будущем или раньше 1970 года.';

/** `ownTime` is the time that came with the trace: one that the patient types does not make it another recording. */
export async function traceColumns(
  samples: Float32Array | number[],
  sampleRate: number | undefined,
  ownTime?: Instant,
) {
  const packed = await packSamples(samples);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([sampleRate && Math.round(sampleRate), ownTime]))
    .update(packed)
    .digest('base64url');
  return { samples: packed, sampleCount: samples.length, sampleRate, fingerprint };
}

export const measureColumns = ({ pulse, hrv, peaks, readableShare }: Measures) => ({
  pulse,
  hrv,
  analysis: { beatCount: peaks.length, readableShare },
});

type Trace = Pick<NewRecording, 'samples' | 'sampleRate' | 'fingerprint'> & { recordedAt?: Instant };

/**
 * The fingerprint alone would miss a recording that was deleted and stored again: it comes back with the time that
 * the patient typed as its own, and in whole seconds. A trace with no time yet matches one of any time.
 */
export async function findRepeat(db: Database, personId: number, trace: Trace): Promise<number | undefined> {
  const { id, fingerprint, samples, sampleRate, recordedAt } = ecgRecordings;
  const alike = await db
    .select({ id, fingerprint, sampleRate, recordedAt })
    .from(ecgRecordings)
    .where(
      and(eq(ecgRecordings.personId, personId), or(eq(fingerprint, trace.fingerprint), eq(samples, trace.samples))),
    );
  return alike.find(
    (earlier) =>
      earlier.fingerprint === trace.fingerprint ||
      (Math.round(earlier.sampleRate ?? 0) === Math.round(trace.sampleRate ?? 0) &&
        toSeconds(earlier.recordedAt) === toSeconds(trace.recordedAt ?? earlier.recordedAt)),
  )?.id;
}

/** Call it inside `writeDiary`, where one person's writes take turns. */
export async function addRecording(transaction: Transaction, recording: NewRecording) {
  const { db } = transaction;
  const earlier = await findRepeat(db, recording.personId, recording);
  if (earlier) return { id: earlier, isRepeat: true };
  if ((await db.$count(ecgRecordings, eq(ecgRecordings.personId, recording.personId))) >= MAX_RECORDINGS) {
    const count = formatCount(MAX_RECORDINGS, ['запись', 'записи', 'записей']);
    throw new Refusal(409, { message: `В дневнике уже ${count} ЭКГ. Удалите ненужные, чтобы добавить новую.` });
  }
  const { id } = onlyRow(await db.insert(ecgRecordings).values(recording).returning({ id: ecgRecordings.id }));
  await raiseEcgPopup(transaction, recording.personId, {
    id,
    at: recording.recordedAt,
    pulse: recording.pulse?.medium,
  });
  return { id, isRepeat: false };
}
