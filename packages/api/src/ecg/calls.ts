import type { EcgRecording, EcgSummary } from '@medcabinet/domain';
import { uniqueKey } from '../client/unique-key.ts';
import type { HealthSocket } from '../diary/health-socket.ts';
import { ecgDelete, ecgDetail, ecgList, ecgStore } from './events.ts';
import { toEcgRecording, toEcgSummary } from './wire.ts';

/** Newest first. */
export async function loadEcgList(socket: HealthSocket, clientId: number): Promise<EcgSummary[]> {
  const rows = await socket.ask(ecgList, { clientId });
  return rows.map(toEcgSummary).sort((one, other) => other.recordedAt - one.recordedAt);
}

export async function loadEcg(socket: HealthSocket, clientId: number, id: number): Promise<EcgRecording> {
  return toEcgRecording(await socket.ask(ecgDetail, { clientId, id }));
}

export async function deleteEcg(socket: HealthSocket, clientId: number, id: number): Promise<void> {
  const isDone = async () => !(await loadEcgList(socket, clientId)).some((each) => each.id === id);
  await socket.write(ecgDelete, { clientId, ids: [id] }, { key: uniqueKey(), isDone });
}

/** What fits one socket message as JSON. A watch's 30 s are about 15,000. */
const MAX_RESTORED_SAMPLES = 24_000;

export const canRestoreEcg = ({ samples }: EcgRecording) => samples.length <= MAX_RESTORED_SAMPLES;

/** Stores a just-deleted recording again. Figures that the server had measured are left for it to measure anew. */
export async function restoreEcg(socket: HealthSocket, clientId: number, recording: EcgRecording): Promise<void> {
  const { recordedAt, samples, sampleRate, source, lead, symptoms, pulse, hrv, qt, findings, analysis } = recording;
  const record = {
    sampleRate,
    source,
    lead,
    symptoms,
    qt,
    ...(!analysis && { pulse, hrv }),
    date: Math.floor(recordedAt / 1000),
    measureData: Array.from(samples, (sample) => (Number.isNaN(sample) ? null : sample)),
    diseases: findings,
  };
  const isDone = async () => (await loadEcgList(socket, clientId)).some((each) => each.recordedAt === recordedAt);
  await socket.write(ecgStore, { clientId, data: [record] }, { key: uniqueKey(), isDone });
}
