import { serialize } from 'node:v8';
import { reportFileName, type ReportSection } from '@medcabinet/domain';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { Call } from '../calls/endpoint.ts';
import { Refusal } from '../calls/refusal.ts';
import { readInWorker, ReadersBusy } from '../reading/read-in-worker.ts';
import { UnreadableFile } from '../reading/unreadable-file.ts';
import { gatherReport, type Scope } from './gather.ts';

const NO_SECTIONS = 'Выберите хотя бы один раздел отчёта.';
const BUSY = 'Сейчас готовится слишком много файлов. Повторите через минуту.';
const TOO_LARGE = 'Отчёт получается слишком большим. Выберите период покороче или меньше разделов.';

/** The pages are drawn in another process, so that the server keeps answering. */
export async function makeReport(call: Call, scope: Scope, sections: readonly ReportSection[]): Promise<File> {
  if (sections.length === 0) throw new Refusal(422, { message: NO_SECTIONS });
  await countAttempt(call, 'reportsByAccount', String(call.caller.accountId));
  const data = await gatherReport(call, scope, sections);
  try {
    const content = await readInWorker('report', serialize(data), { timeZone: scope.timeZone });
    return new File([content], reportFileName(scope.person, scope.period), { type: 'application/pdf' });
  } catch (error) {
    if (error instanceof UnreadableFile) throw new Refusal(422, { message: TOO_LARGE });
    throw error instanceof ReadersBusy ? new Refusal(429, { message: BUSY }, 60_000) : error;
  }
}
