import { checkFile, dateInZone, ECG_FILE_RULES, MOSCOW_ZONE } from '@medcabinet/domain';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid, notFound } from '../calls/refusal.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { readUpload } from '../reading/read-upload.ts';
import {
  addRecording,
  findRepeat,
  IMPOSSIBLE_TIME,
  isPossibleTime,
  measureColumns,
  traceColumns,
} from './recordings.ts';

function knownZone(timeZone = MOSCOW_ZONE): string {
  try {
    dateInZone(0, timeZone);
    return timeZone;
  } catch {
    throw invalid({ timeZone: 'Неизвестный часовой пояс. Проверьте настройки времени на устройстве.' });
  }
}

export const ecgUploadHandlers = {
  async uploadEcg({ clientId: personId, file, timeZone, date }, call) {
    if (!call.settings.hasExtensions) throw notFound();
    const typedTime = date === undefined ? undefined : date * 1000;
    if (typedTime !== undefined && !isPossibleTime(typedTime, call.now())) throw invalid({ date: IMPOSSIBLE_TIME });
    const refusal = checkFile(file, { ...ECG_FILE_RULES, types: undefined });
    if (refusal) throw invalid({ file: refusal.message });
    await countAttempt(call, 'ecgFilesByAccount', String(call.caller.accountId));

    const { trace, measures } = await readUpload('ecg', file, { timeZone: knownZone(timeZone) });
    const { microvolts, sampleRate, recordedAt: ownTime, ...words } = trace;
    const columns = await traceColumns(microvolts, sampleRate, ownTime);
    // A recorder whose clock was never set is no better than one that gives no time.
    const recordedAt = ownTime !== undefined && isPossibleTime(ownTime, call.now()) ? ownTime : typedTime;
    if (recordedAt === undefined) {
      const id = await findRepeat(call.db, personId, columns);
      return { id, isRepeat: id !== undefined };
    }
    return writeDiary(call, { clientId: personId, module: 'ECG' }, (transaction) =>
      addRecording(transaction, { personId, recordedAt, ...words, ...columns, ...measureColumns(measures) }),
    );
  },
} satisfies HttpHandlers;
